// In the JavaScript of 2009, because the browsers that it is for cannot read the rest.

(function () {
  var supports = window.CSS && CSS.supports;
  var canDraw = supports && CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))");
  var needs = JSON.parse(document.querySelector(".rh-app-page").getAttribute("data-settings")).needs;
  if (canDraw && needs.every(function (name) { return window[name]; })) return;
  document.querySelector(".rh-waiting").style.display = "none";
  document.querySelector(".rh-too-old").removeAttribute("hidden");
})();
