// Shows an error if the browser is too old, or if the main script fails to load. This file is ES5
// so that it runs in any browser. The build defines WORDS, which has its translated messages.

(function () {
  var LOAD_TIMEOUT = 60000;
  var needs = ["WebAssembly", "Worker", "DecompressionStream", "structuredClone"];
  var words = WORDS[(navigator.language || "").split("-")[0]] || WORDS.en;

  function showError(text, again) {
    document.getElementById("startup-message").textContent = text;
    var button = document.getElementById("startup-retry");
    button.textContent = words.retry;
    button.hidden = !again;
    button.onclick = function () {
      // Fetch the script again first, because the HTTP cache may have a damaged copy.
      var app = document.querySelector("script[src]");
      if (app) fetch(app.src, { cache: "reload" }).then(read).then(reload, reload);
      else reload();
    };
  }

  function read(response) {
    return response.text();
  }

  function reload() {
    location.reload();
  }

  function showLoadError() {
    if (document.getElementById("startup-message")) showError(words.download, true);
  }

  function checkStarted() {
    if (!window.pocket.started) showLoadError();
  }

  var supported = needs.every(function (name) {
    return window[name];
  });
  window.pocket = { supported: supported, started: false, showLoadError: showLoadError };
  if (!supported) return showError(words.old, false);
  addEventListener("load", checkStarted);
  setTimeout(checkStarted, LOAD_TIMEOUT);
})();
