// Follows the link that the address picks out, and leaves this page out of the reader's way back.
"use strict";
{
  const link = document.getElementById(location.hash.slice(1))?.querySelector(".way > a");
  if (link) location.replace(link.href);
}
