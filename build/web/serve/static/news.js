// Follows the server's news, by keeping a request open until there is some.
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// follow calls onNews after each build, and onSilence while the server does not answer.
export async function follow(onNews, onSilence) {
  // A hidden tab lets go of its request: a browser allows only six to one server.
  let request;
  document.addEventListener("visibilitychange", () => request?.abort());

  for (let seen = "", failures = 0; ; ) {
    while (document.hidden) await pause(100);
    request = new AbortController();
    try {
      const response = await fetch(`/.jikai/state?seen=${seen}`, { signal: request.signal });
      const news = await response.json();
      seen = news.stamp;
      failures = 0;
      onNews(news);
    } catch {
      seen = ""; // so that a server that is there answers at once
      failures++;
      if (failures > 1) onSilence(); // one alone may be the page being left or hidden
      await pause(500);
    }
  }
}
