// “Back” should lead to whichever screen she came from: the host's and the tables' link here too.

if (document.referrer.startsWith(location.origin) && !/\/(how-to-play|odds|dice)$/.test(document.referrer))
  document.getElementById("way-back").href = document.referrer;
