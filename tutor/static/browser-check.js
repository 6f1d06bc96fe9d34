// In the JavaScript of 2009, because the browsers that it is for cannot read the rest.

(function () {
  var supports = window.CSS && CSS.supports;
  if (supports && CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))") && window.WebSocket) return;
  document.querySelector(".rh-waiting").style.display = "none";
  document.querySelector(".rh-too-old").removeAttribute("hidden");
})();
