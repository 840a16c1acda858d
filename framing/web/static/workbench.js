// The controls. All state is here in the page: each change sends the whole request again.

const STRENGTHS = [null, "low", "medium", "high"];
const TABS = ["reframe", "exercise", "compare"];

class Workbench {
  constructor() {
    // An article has its `body` (`text` or `file`), and a `name` if it is the user's own. `article` is the one last
    // asked for. `shown` is all that stood behind the last answer, which a failure goes back to.
    Object.assign(this, { article: null, own: null, shown: null, examples: [], without: new Set(), latest: 0 });
    this.pending = new Set();
    this.view = new View(byId("view"), { toggle: reporting((edit) => this.toggle(edit)), actions: byId("actions") });
    this.exercise = new Exercise();
    this.compare = new Compare();
    this.listenToSource();
    this.listenToControls();
    this.listenToActions();
    addEventListener("beforeunload", (event) => this.hasTypedWork && event.preventDefault());
  }

  async start() {
    const { examples, pair } = await (await call("examples")).json();
    this.examples = examples.map(({ text }) => ({ body: { text } }));
    setChildren(byId("example"), examples.map(({ subject, title }, index) => html("option", { value: index }, `${subject}: ${title}`)));
    for (const { subject, text } of pair) this.compare.add(subject, text);
    if (!this.article) await this.open(this.examples[0]);
  }

  get hasTypedWork() {
    return this.exercise.hasWork || this.compare.hasWork || (byId("paste-dialog").open && byId("pasted").value !== "");
  }

  on(id, type, action, errorPlace) {
    byId(id).addEventListener(type, reporting(action, errorPlace));
  }

  // Whatever needs the article waits for all that is tracked.
  async track(work) {
    this.pending.add(work);
    try {
      return await work;
    } finally {
      this.pending.delete(work);
    }
  }

  async settled() {
    while (this.pending.size) await Promise.allSettled(this.pending);
    if (!this.shown) throw new Error("no article has been opened; choose one under Reframe");
    return this.shown;
  }

  listenToSource() {
    const dialog = byId("paste-dialog");
    this.on("example", "change", ({ target: { value } }) => this.open(value === "own" ? this.own : this.examples[value]));
    this.on("paste", "click", () => { dialog.showModal(); byId("pasted").select(); });
    this.on("cancel-paste", "click", () => dialog.close());
    this.on("use-pasted", "click", async () => {
      await this.open({ body: { text: byId("pasted").value }, name: "Pasted article" });
      dialog.close();
    }, byId("paste-error"));
    this.on("upload", "click", () => byId("file").click());
    this.on("file", "change", async ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (file) await this.track(readUpload(file).then((upload) => this.open({ body: { file: upload }, name: file.name })));
    });
  }

  listenToControls() {
    this.on("stance", "input", () => this.setInverted(false));
    // A click that leaves the thumb where it was still takes over from Invert.
    this.on("stance", "click", () => this.inverted && this.setInverted(false));
    this.on("invert", "click", () => this.setInverted(!this.inverted));
    this.on("direction", "change", () => this.setInverted(true));
    this.on("actor", "change", () => {
      byId("direction").value = "";
      return this.change();
    });
    for (const box of document.querySelectorAll(".switches input")) box.addEventListener("change", reporting(() => this.change()));
  }

  listenToActions() {
    this.on("copy", "click", () => this.copy());
    this.on("download", "click", async () => save(await call("export", (await this.settled()).request)));
    this.on("handout", "click", async () => save(await call("export", { ...(await this.settled()).request, format: "html" })));
    this.on("show-reframe", "click", () => this.showTab("reframe"));
    this.on("show-exercise", "click", async () => {
      const { article } = await this.settled();
      if (!this.exercise.hasWork && this.exerciseArticle !== article) await this.setDefaultExercise();
      this.showTab("exercise");
    });
    this.on("show-compare", "click", () => {
      this.showTab("compare");
      return !this.compare.request && this.settled().then(() => this.compare.run());
    });
    this.on("set-exercise", "click", async () => {
      if (this.exercise.hasWork && !confirm("Replace the exercise that you have begun?")) return;
      this.setExercise((await this.settled()).answer, "rewrite");
      this.showTab("exercise");
      byId("attempt").focus();
      byId("attempt").setSelectionRange(0, 0);
      byId("attempt").scrollTop = 0;
    });
  }

  get inverted() {
    return byId("invert").getAttribute("aria-pressed") === "true";
  }

  setInverted(inverted) {
    byId("invert").setAttribute("aria-pressed", inverted);
    if (!inverted) byId("direction").value = "";
    return this.change();
  }

  options() {
    const stance = Number(byId("stance").value);
    const only = [...document.querySelectorAll("[name=only]:checked")].map((box) => box.value);
    const allowed = { only, drop_agents: byId("drop-agents").checked, insertions: byId("insertions").checked };
    if (this.inverted) return { command: "invert", direction: byId("direction").value || null, ...allowed };
    if (!stance) return { command: "neutralize", only };
    return { command: "frame", direction: stance > 0 ? "favorable" : "unfavorable", strength: STRENGTHS[Math.abs(stance)], ...allowed };
  }

  open(article) {
    this.article = article;
    byId("direction").value = "";
    return this.change();
  }

  // Groups are numbered anew for other options, so rejections do not carry over.
  change() {
    this.without = new Set();
    this.outdated = true;
    return this.article && this.track(this.update(false));
  }

  toggle({ group }) {
    // The edit on show may belong to options that have just been changed.
    if (this.outdated) return;
    if (!this.without.delete(group)) this.without.add(group);
    return this.track(this.update(true));
  }

  // When a control moves, the texts come first. The panels take as long again, and stay dimmed until then.
  // A request that a later one has overtaken is dropped, since the later one asks for all that it did.
  async update(isRejection) {
    const [ticket, article] = [++this.latest, this.article];
    const isNew = article !== this.shown?.article;
    const target = (!isNew && byId("actor").value) || null;
    const request = { ...article.body, ...this.options(), target, without: [...this.without] };
    const ask = async (route) => (await call(route, request)).json();
    this.describeStance(request);
    byId("view").setAttribute("aria-busy", true);
    try {
      const isWhole = isNew || isRejection;
      const answer = await ask(isWhole ? "explain" : "rewrite");
      if (ticket !== this.latest) return;
      if (isNew) this.introduce(article, answer);
      this.show(article, request, answer, isWhole ? {} : { ...this.view.data, stale: true }, isRejection);
      const whole = isWhole ? null : await ask("explain");
      if (whole && ticket === this.latest) this.view.complete(whole.view);
    } catch (error) {
      if (ticket !== this.latest) return;
      this.goBack();
      throw error;
    } finally {
      if (ticket === this.latest) byId("view").setAttribute("aria-busy", false);
    }
  }

  introduce(article, answer) {
    this.view.clause = null;
    const actors = answer.view.actors.map(({ name, target }) => html("option", { value: target ? "" : name }, name));
    setChildren(byId("actor"), !answer.target_actor && html("option", { value: "" }, "No main actor"), actors);
    if (!article.name) return;
    this.own = article;
    byId("example").querySelector("[value=own]")?.remove();
    byId("example").append(html("option", { value: "own", selected: true }, article.name));
  }

  show(article, request, answer, oldView, keepSelection) {
    const inputs = [byId("example"), ...document.querySelectorAll(".controls :is(input, select)")];
    const controls = inputs.map((input) => [input, input.type === "checkbox" ? { checked: input.checked } : { value: input.value }]);
    this.shown = { article, request, answer, controls };
    this.outdated = false;
    byId("actions").hidden = false;
    const { notes, turn } = answer.view;
    this.view.show({
      ...oldView,
      ...answer.view,
      notes: [...notes.map(inControlsWords), ...describeSwitches(request)],
      turn: turn && { ...turn, reason: inControlsWords(turn.reason) },
    }, keepSelection);
    announce(`${answer.view.title}: ${count(answer.edits.length, "edit")}`);
  }

  // After a failure, the controls say what the page shows.
  goBack() {
    if (!this.shown) return;
    const { article, request, controls } = this.shown;
    Object.assign(this, { article, without: new Set(request.without), outdated: false });
    for (const [input, state] of controls) Object.assign(input, state);
    byId("invert").setAttribute("aria-pressed", request.command === "invert");
    this.describeStance(request);
  }

  describeStance({ command, direction, strength }) {
    byId("stance-box").dataset.side = command === "frame" ? direction : command;
    const text = { invert: "not in use: inverted", neutralize: "neutral", frame: `${direction}, ${strength}` }[command];
    byId("stance").setAttribute("aria-valuetext", text);
  }

  copy() {
    copyText(this.shown.answer.clean_text);
    byId("copy").textContent = "Copied ✓";
    announce("Copied");
    setTimeout(() => { byId("copy").textContent = "Copy"; }, 1500);
  }

  setExercise({ target_actor: target, view }, side) {
    this.exercise.set({ text: asPlainText(view[side]), target, notice: side === "rewrite" ? view.notice : null });
    this.exerciseArticle = this.shown.article;
  }

  // One's own article is set as it is. An example has its wording and voice framed first, so that there is more to undo.
  async setDefaultExercise() {
    const { article, answer } = this.shown;
    if (article.name) return this.setExercise(answer, "original");
    const request = { ...article.body, command: "frame", direction: "unfavorable", strength: "high", only: ["lexical", "agency"] };
    this.setExercise(await (await call("rewrite", request)).json(), "rewrite");
  }

  showTab(name) {
    for (const tab of TABS) {
      byId(tab).hidden = tab !== name;
      byId(`show-${tab}`).setAttribute("aria-pressed", tab === name);
    }
    byId("source").hidden = name !== "reframe";
    if (this.view.data) this.view.select(null);
    scrollTo(0, 0);
  }
}

// An outcome may fall short only because of what is switched off.
function describeSwitches({ only }) {
  const off = Object.keys(OPERATORS).filter((operator) => !only.includes(operator)).map((operator) => OPERATORS[operator]);
  return off.length ? [`${new Intl.ListFormat("en").format(off)} ${off.length > 1 ? "are" : "is"} switched off`] : [];
}

reporting(() => {
  const workbench = new Workbench();
  return workbench.track(workbench.start());
})();
