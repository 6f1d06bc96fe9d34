// A widget that is never shown, and passes replies on to tables whose own models cannot hear.

function initialize({ model }) {
  const pass = (detail) => dispatchEvent(new CustomEvent("robin-hound-relay", { detail }));
  model.on("msg:custom", pass);
  model.get("letters").forEach(pass);
}

export default { initialize };
