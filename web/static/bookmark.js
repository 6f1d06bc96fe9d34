// Where this tab is, for after a reload. Without sessionStorage all works but that.

const OURS = "robin-hound ";
const BOOKMARK = OURS + location.pathname.replace(/(\.html)?$/, ".html"); // some hosts drop the ending
const LAST_ERASURE = `${OURS}erased`;

function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export class TabBookmark {
  openedAt = Date.now();
  erasedAt = withSession((session) => JSON.parse(session.getItem(LAST_ERASURE)));

  read() {
    const bookmark = withSession((session) => JSON.parse(session.getItem(BOOKMARK)));
    return JSON.stringify(bookmark);
  }

  write(written) {
    withSession((session) => session.setItem(BOOKMARK, written));
  }

  /** True if this tab has not heard of that erasure. Its bookmarks in all languages are then gone. */
  noteErasure(erasedAt) {
    const isNews = this.erasedAt === null ? erasedAt >= this.openedAt : erasedAt !== this.erasedAt;
    this.erasedAt = erasedAt;
    withSession((session) => {
      const ours = Object.keys(session).filter((key) => key.startsWith(OURS));
      if (isNews) ours.forEach((key) => session.removeItem(key));
      session.setItem(LAST_ERASURE, erasedAt);
    });
    return isNews;
  }
}
