// “Back” should lead to whichever screen she came from: the host's and the tables' link here too.

import { edition } from "../lib/edition.js";

if (edition.cameFrom && !/\/(how-to-play|odds|dice)$/.test(edition.cameFrom))
  document.getElementById("way-back").href = edition.href(edition.cameFrom);
