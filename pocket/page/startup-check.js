// Says so if the browser is too old, or if the app never arrives. It is written for any browser,
// and the build gives it its few phrases as WORDS.

(function () {
  var PATIENCE = 60000;
  var needs = ["WebAssembly", "Worker", "DecompressionStream", "structuredClone"];
  var words = WORDS[(navigator.language || "").split("-")[0]] || WORDS.en;

  function say(text, again) {
    document.getElementById("gate-words").textContent = text;
    var button = document.getElementById("gate-again");
    button.textContent = words.retry;
    button.hidden = !again;
    button.onclick = function () {
      // The browser's own cache may hold the damaged script.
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

  function broken() {
    if (document.getElementById("gate-words")) say(words.download, true);
  }

  function checkStarted() {
    if (!window.pocket.started) broken();
  }

  var fits = needs.every(function (name) {
    return window[name];
  });
  window.pocket = { fits: fits, started: false, broken: broken };
  if (!fits) return say(words.old, false);
  addEventListener("load", checkStarted);
  setTimeout(checkStarted, PATIENCE);
})();
