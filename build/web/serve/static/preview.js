// Added to every page of the preview. It reloads the page when there is a newer one, and keeps the bar up to date.
import { showNews, showStopped } from "./bar.js";
import { follow } from "./news.js";

// The page is one of the "pages" or the "desk", and the news gives the stamp of the latest of each.
const { follows, stamp } = document.querySelector("script[data-follows]").dataset;

follow((news) => (news[follows] === stamp ? showNews(news) : location.reload()), showStopped);
