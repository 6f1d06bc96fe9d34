// A child's screen: the conversation, shown on the stage.

import { Display } from "./display.js";
import { Talk } from "./talk.js";

export class Stage extends Talk {
  constructor(el, settings, send, signal) {
    super(settings, send, signal);
    this.display = new Display(el, settings, (action) => this.tap(action), signal);
  }

  take(scene, earlierPictures) {
    if (scene.wording) this.display.reword(scene.wording);
    super.take(scene, earlierPictures);
  }
}
