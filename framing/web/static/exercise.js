// The exercise: someone's own rewrite, marked for cues and facts.

const STATUSES = {
  removed: { sign: "✓", title: "Cues removed" },
  remaining: { sign: "!", title: "Cues remaining" },
  added: { sign: "+", title: "Cues added" },
  broken: { sign: "✕", title: "Facts broken" },
  noted: { sign: "?", title: "Worth a second look" },
};

class Exercise {
  constructor() {
    Object.assign(this, { given: null, latest: 0 });
    const check = reporting(() => this.check());
    byId("check").addEventListener("click", check);
    byId("attempt").addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check());
    byId("framed").addEventListener("input", () => this.showNotice());
    byId("start-over").addEventListener("click", () => {
      if (!this.hasWork || confirm("Discard your rewrite and start over?")) this.startOver();
    });
  }

  // A teacher's own framed article stays.
  startOver() {
    byId("attempt").value = byId("framed").value;
    this.latest++;
    setChildren(byId("marking"));
  }

  get hasWork() {
    return this.given !== null && [byId("framed"), byId("attempt")].some((box) => box.value !== this.given.text);
  }

  // `given` has the `text`, its `target`, and the `notice` that it must carry if the engine made it.
  set(given) {
    this.given = given;
    byId("framed").value = given.text;
    this.showNotice();
    this.startOver();
  }

  // A text that has only been touched up is still the machine's.
  get notice() {
    const lines = this.given?.text.split("\n").filter((line) => line.length > 20) ?? [];
    const kept = lines.filter((line) => byId("framed").value.includes(line));
    return this.given && kept.length * 2 >= lines.length ? this.given.notice : null;
  }

  showNotice() {
    byId("framed-notice").hidden = !this.notice;
    byId("framed-notice").textContent = this.notice ?? "";
  }

  async check() {
    const [original, rewrite] = [byId("framed").value, byId("attempt").value];
    const target = original === this.given?.text ? this.given.target : null;
    const ticket = ++this.latest;
    const answer = await (await call("check", { original, rewrite, target })).json();
    if (ticket !== this.latest) return;
    setChildren(byId("marking"), renderScore(answer.items), renderItems(answer.items), this.renderTexts(answer));
    byId("marking").focus({ preventScroll: true });
    byId("marking").scrollIntoView();
    announce([...byId("marking").querySelectorAll(".score li")].map((tile) => tile.textContent).join(", "));
  }

  renderTexts({ items, view }) {
    const sheet = (side, title, notice) => {
      const numbered = new Set();
      const openMark = (id) => {
        const { status, message } = items[id - 1];
        const pin = !numbered.has(id) && html("span", { class: "pin" }, itemBadge(items[id - 1]));
        numbered.add(id);
        return html("span", { class: `mark ${status}`, title: `${STATUSES[status].title}: ${message}` }, pin);
      };
      return html("section", { class: `sheet ${side}` },
        html("header", {}, html("h2", {}, title), notice && html("p", { class: "notice" }, notice)),
        renderText(view[side], openMark, "span"));
    };
    return html("div", { class: "pair" },
      sheet("original", "Framed article", this.notice), html("div", { class: "gutter" }), sheet("rewrite", "Your rewrite"));
  }
}

// The boxes hold plain text, where only quotation marks can show that a block is somebody else's words.
function asPlainText(paragraphs) {
  const lines = paragraphs.filter(({ kind }) => kind !== "verbatim").map(({ kind, runs }) => {
    const text = runs.map((run) => run.text).join("").trim();
    if (kind !== "quotation" || /^["“].*["”]$/.test(text)) return text;
    return `“${text.replaceAll("“", "‘").replaceAll("”", "’").replaceAll('"', "'")}”`;
  });
  return lines.join("\n\n");
}

function itemBadge({ id, status }) {
  return badge(status, `${STATUSES[status].sign}${id}`);
}

function renderScore(items) {
  const tiles = ["removed", "remaining", "added", "broken"].map((status) => {
    const number = items.filter((item) => item.status === status).length;
    return html("li", { class: number ? status : "none", "data-status": status },
      html("b", {}, number), ` ${STATUSES[status].title.toLowerCase()}`.replace(number === 1 ? "s " : " ", " "));
  });
  return html("ul", { class: "score" }, tiles);
}

function renderItems(items) {
  const row = (item) => {
    const words = item.operator && excerpt((item.rewrite ?? item.original).text, 90);
    return html("li", {}, itemBadge(item),
      html("span", {}, html("span", { class: "quoted" }, words || sentenceCase(item.message)),
        words && html("small", {}, `${OPERATORS[item.operator]}: ${item.message}`)));
  };
  const panels = Object.entries(STATUSES).map(([status, { title }]) => {
    const own = items.filter((item) => item.status === status);
    return own.length > 0 && panel(status, title, null, html("ul", { class: "rows" }, own.map(row)));
  });
  return html("div", { class: "panels" }, panels);
}
