// The view of one result. The workbench passes `toggle(edit)` to reject or restore, and `actions` for the rewrite.
class View {
  constructor(root, { toggle = null, actions = null } = {}) {
    Object.assign(this, { root, toggle, actions, selected: null, clause: null });
    this.inspector = html("aside", { class: "inspector", "aria-label": "Selected edit", tabindex: -1, hidden: true });
    root.addEventListener("click", (event) => this.onClick(event));
    document.addEventListener("keydown", (event) => this.onKey(event));
    new ResizeObserver(() => this.redraw()).observe(root);
  }

  // With `keep`, the edit that was selected stays so.
  show(data, keep = false) {
    this.data = data;
    this.edits = new Map(data.edits.map((edit) => [edit.id, edit]));
    this.pair = renderPair(data, this.edits, this.actions);
    this.analysis = this.renderAnalysis();
    const summary = html("div", { class: "summary" }, data.turn && renderTurn(data.turn), renderNotes(data.notes), renderGlance(data.tops));
    this.keepingFocus(() => {
      setChildren(this.root, summary, this.pair,
        html("div", { class: "panels" }, this.analysis,
          html("div", { class: "stack" }, renderEditList(data.edits, this.toggle), renderRefused(data.refused))),
        renderFooter(data.signature),
        this.inspector);
      this.select(keep && this.edits.has(this.selected) ? this.selected : null);
    });
    this.redraw();
  }

  // Fills in what an outline lacked, and leaves the texts and the focus where they are.
  complete(data) {
    this.data = data;
    this.edits = new Map(data.edits.map((edit) => [edit.id, edit]));
    const old = this.analysis;
    this.analysis = this.renderAnalysis();
    this.keepingFocus(() => old.replaceWith(this.analysis));
    this.select(this.selected);
  }

  renderAnalysis() {
    this.ladder = this.renderLadder();
    const { actors, stale } = this.data;
    return html("div", { class: `analysis ${stale ? "stale" : ""}` }, renderLeans(actors), this.ladder, renderFacts(this.data));
  }

  redraw() {
    if (!this.data) return;
    drawMoves(this.pair, this.data.edits);
    this.highlight();
  }

  renderLadder() {
    return renderLadder(this.data.ladders, this.clause, (start) => this.chooseClause(start));
  }

  chooseClause(start) {
    this.clause = start;
    const old = this.ladder;
    this.ladder = this.renderLadder();
    this.keepingFocus(() => old.replaceWith(this.ladder));
  }

  // A control that is made anew takes over the focus from the one with the same key.
  keepingFocus(change) {
    const focused = document.activeElement;
    change();
    const key = focused?.dataset?.key;
    const successor = key ? this.root.querySelector(`[data-key="${key}"]`) : focused;
    if (successor?.isConnected) successor.focus({ preventScroll: true });
  }

  select(id) {
    this.selected = id;
    this.highlight();
    this.inspector.hidden = id === null;
    if (id !== null) this.inspect(this.edits.get(id));
    // The inspector lies over the foot of the page, which needs that much more room.
    document.documentElement.style.setProperty("--covered", `${this.inspector.offsetHeight}px`);
  }

  inspect(edit) {
    const linked = this.data.edits.filter((other) => other.group === edit.group).length;
    const toggle = this.toggle && (() => this.toggle(edit));
    const content = renderInspector(edit, linked, { toggle, step: (by) => this.step(by), close: () => this.close() });
    this.inspector.className = `inspector ${edit.operator}`;
    this.keepingFocus(() => setChildren(this.inspector, content));
    const clause = edit.trees && this.data.ladders.find(({ start }) => edit.start <= start && start < edit.end);
    if (clause) this.chooseClause(clause.start);
  }

  highlight() {
    for (const element of this.root.querySelectorAll("[data-edit]")) {
      element.classList.toggle("selected", Number(element.dataset.edit) === this.selected);
    }
  }

  numberOf(id) {
    return this.pair.querySelector(`.mark[data-edit="${id}"] > .pin > [tabindex="0"]`);
  }

  step(by) {
    const ids = [...this.edits.keys()];
    this.select(ids[(ids.indexOf(this.selected) + by + ids.length) % ids.length]);
    this.numberOf(this.selected)?.scrollIntoView({ block: "nearest" });
  }

  close() {
    const opener = this.root.querySelector(`[data-key="${this.openedBy}"]`) ?? this.numberOf(this.selected);
    this.select(null);
    opener?.focus({ preventScroll: true });
  }

  onClick(event) {
    const marked = event.target.closest("[data-edit]");
    // A drag over the text selects words to copy.
    if (!marked || (!event.target.closest("button") && !getSelection().isCollapsed)) return;
    this.openedBy = event.target.closest("[data-key]")?.dataset.key;
    this.select(Number(marked.dataset.edit));
    this.inspector.focus({ preventScroll: true });
    if (marked.matches(".mark")) marked.scrollIntoView({ block: "nearest" });
  }

  onKey(event) {
    if (this.selected === null || !this.root.offsetParent || event.altKey || event.metaKey || event.ctrlKey) return;
    const by = this.inspector.contains(event.target) && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) this.step(by);
    else if (event.key === "Escape" && !event.target.closest("dialog")) this.close();
  }
}
