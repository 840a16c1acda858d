// The controls. All state is here in the page: each change sends the whole request again.

const STRENGTHS = [null, "low", "medium", "high"];

class Workbench {
  constructor() {
    // `article` holds `text` or `file`; `shown` is the last request that was answered, with its answer.
    Object.assign(this, { article: null, own: null, shown: null, examples: [], without: new Set(), latest: 0 });
    this.view = new View(byId("view"), { toggle: reporting((edit) => this.toggle(edit)), actions: byId("actions") });
    this.exercise = new Exercise();
    this.listenToSource();
    this.listenToControls();
    this.listenToActions();
  }

  async start() {
    this.examples = (await (await call("examples")).json()).examples;
    setChildren(byId("example"),
      this.examples.map(({ subject, title }, index) => html("option", { value: index }, `${subject}: ${title}`)));
    await this.open({ text: this.examples[0].text });
  }

  on(id, type, action, errorPlace) {
    byId(id).addEventListener(type, reporting(action, errorPlace));
  }

  listenToSource() {
    const dialog = byId("paste-dialog");
    this.on("example", "change", ({ target: { value } }) => this.open(value === "own" ? this.own : { text: this.examples[value].text }));
    this.on("paste", "click", () => { dialog.showModal(); byId("pasted").select(); });
    this.on("cancel-paste", "click", () => dialog.close());
    this.on("use-pasted", "click", async () => {
      await this.openOwn({ text: byId("pasted").value }, "Pasted article");
      dialog.close();
    }, byId("paste-error"));
    this.on("upload", "click", () => byId("file").click());
    this.on("file", "change", async ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (file) await this.openOwn({ file: await readUpload(file) }, file.name);
    });
  }

  listenToControls() {
    this.on("stance", "input", () => this.setInverted(false));
    // A click that leaves the thumb where it was still takes over from Invert.
    this.on("stance", "click", () => this.inverted && this.setInverted(false));
    this.on("invert", "click", () => this.setInverted(!this.inverted));
    this.on("actor", "change", () => this.change());
    for (const box of document.querySelectorAll(".switches input")) box.addEventListener("change", reporting(() => this.change()));
  }

  listenToActions() {
    this.on("copy", "click", () => this.copy());
    this.on("download", "click", async () => save(await call("export", this.shown.request)));
    this.on("handout", "click", async () => save(await call("export", { ...this.shown.request, format: "html" })));
    this.on("show-reframe", "click", () => this.showTab("reframe"));
    this.on("show-exercise", "click", async () => {
      if (!this.exercise.hasWork && this.exerciseArticle !== this.article) await this.setDefaultExercise();
      this.showTab("exercise");
    });
    this.on("set-exercise", "click", () => {
      if (this.exercise.hasWork && !confirm("Replace the exercise that you have begun?")) return;
      this.setExercise(this.shown.answer);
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
    return this.change();
  }

  options() {
    const stance = Number(byId("stance").value);
    const only = [...document.querySelectorAll("[name=only]:checked")].map((box) => box.value);
    const drop_agents = byId("drop-agents").checked;
    if (this.inverted) return { command: "invert", only, drop_agents };
    if (!stance) return { command: "neutralize", only };
    const direction = stance > 0 ? "favorable" : "unfavorable";
    return { command: "frame", direction, strength: STRENGTHS[Math.abs(stance)], only, drop_agents };
  }

  // Gives null if a later request has overtaken this one.
  async ask(route, request) {
    const ticket = ++this.latest;
    byId("view").setAttribute("aria-busy", true);
    try {
      const answer = await (await call(route, request)).json();
      return ticket === this.latest ? answer : null;
    } finally {
      if (ticket === this.latest) byId("view").setAttribute("aria-busy", false);
    }
  }

  // An article that cannot be read leaves the last one in place.
  async open(article) {
    const request = { ...article, ...this.options() };
    const answer = await this.ask("explain", request);
    if (!answer) return false;
    this.article = article;
    this.without.clear();
    this.view.clause = null;
    const actors = answer.view.actors.map(({ name, target }) => html("option", { value: target ? "" : name }, name));
    setChildren(byId("actor"), !answer.target_actor && html("option", { value: "" }, "No main actor"), actors);
    this.show(request, answer, false);
    return true;
  }

  async openOwn(article, name) {
    if (!(await this.open(article))) return;
    this.own = article;
    byId("example").querySelector("[value=own]")?.remove();
    byId("example").append(html("option", { value: "own", selected: true }, name));
  }

  // Groups are numbered anew for other options, so rejections do not carry over.
  // The texts come first. The panels take as long again, and show their last state, dimmed, until then.
  async change() {
    this.without.clear();
    this.outdated = true;
    const request = this.request();
    this.describeStance(request);
    const quick = await this.ask("rewrite", request);
    if (!quick) return;
    this.show(request, { ...quick, view: { ...this.view.data, ...quick.view, stale: true } }, false);
    const full = await this.ask("explain", request);
    if (full) this.view.complete(full.view);
  }

  async toggle({ group }) {
    // The edit on show may belong to options that have just been changed.
    if (this.outdated) return;
    if (!this.without.delete(group)) this.without.add(group);
    const request = this.request();
    const answer = await this.ask("explain", request);
    if (answer) this.show(request, answer, true);
  }

  request() {
    return { ...this.article, ...this.options(), target: byId("actor").value || null, without: [...this.without] };
  }

  show(request, answer, keepSelection) {
    this.shown = { request, answer };
    this.outdated = false;
    this.describeStance(request);
    byId("actions").hidden = false;
    this.view.show(answer.view, keepSelection);
    announce(`${answer.view.title}: ${count(answer.edits.length, "edit")}`);
  }

  describeStance({ command, direction, strength }) {
    byId("stance-box").dataset.side = direction ?? command;
    const text = { invert: "not in use: inverted", neutralize: "neutral", frame: `${direction}, ${strength}` }[command];
    byId("stance").setAttribute("aria-valuetext", text);
  }

  async copy() {
    if (!navigator.clipboard) throw new Error("this browser will not copy from this address; use Download");
    await navigator.clipboard.writeText(this.shown.answer.clean_text);
    byId("copy").textContent = "Copied ✓";
    announce("Copied");
    setTimeout(() => { byId("copy").textContent = "Copy"; }, 1500);
  }

  setExercise({ clean_text: text, target_actor: target, view: { notice } }) {
    this.exercise.set({ text, target, notice });
    this.exerciseArticle = this.article;
  }

  // One's own article is set as it is. An example is framed first, so that there is plenty to undo.
  async setDefaultExercise() {
    const { original_text, target_actor } = this.shown.answer;
    const request = { ...this.article, command: "frame", direction: "unfavorable", strength: "high" };
    const asItIs = { clean_text: original_text, target_actor, view: { notice: null } };
    this.setExercise(this.article === this.own ? asItIs : await (await call("rewrite", request)).json());
  }

  showTab(name) {
    for (const tab of ["reframe", "exercise"]) {
      byId(tab).hidden = tab !== name;
      byId(`show-${tab}`).setAttribute("aria-pressed", tab === name);
    }
    byId("source").hidden = name !== "reframe";
    if (this.view.data) this.view.select(null);
    scrollTo(0, 0);
  }
}

reporting(() => new Workbench().start())();
