// The stories to compare, and their comparison.

const MOST_STORIES = 4;

class Compare {
  constructor() {
    // Each story has its `name` and `text` fields, and a `file` until something is typed in its place.
    Object.assign(this, { stories: [], request: null, hasWork: false, latest: 0 });
    const on = (id, type, action) => byId(id).addEventListener(type, reporting(action));
    on("run-compare", "click", () => this.run());
    on("shared-actor", "change", () => this.run(byId("shared-actor").value));
    on("add-story", "click", () => this.add("", "").text.focus());
    on("compare-handout", "click", async () => save(await call("compare", { ...this.request, format: "html" })));
  }

  add(name, text) {
    const story = { file: null, example: name };
    const choose = reporting(async ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (!file) return;
      story.file = await readUpload(file);
      Object.assign(story.text, { value: "", placeholder: `The file ${file.name}` });
      story.name.value = file.name;
      this.outdate();
    });
    const picker = html("input", { type: "file", accept: byId("file").accept, hidden: true, onchange: choose });
    story.name = html("input", { type: "text", value: name, placeholder: "Outlet", maxlength: 60, autocomplete: "off" });
    story.text = html("textarea", { class: "text", spellcheck: "false", autocomplete: "off", oninput: () => this.onTyping(story) }, text);
    story.remove = html("button", { type: "button", onclick: () => this.remove(story) }, "✕");
    story.upload = html("button", { type: "button", onclick: () => picker.click() }, "Upload…");
    story.box = html("div", { class: "story" }, html("div", { class: "buttons" }, story.name, story.upload, story.remove, picker), story.text);
    this.stories.push(story);
    byId("stories").append(story.box);
    this.renumber();
    return story;
  }

  // A real story must not go out under the name of an invented outlet, or of a file that it has replaced.
  onTyping(story) {
    if ([story.example, story.file?.name].includes(story.name.value)) story.name.value = "";
    story.file = null;
    story.text.placeholder = "";
    this.hasWork = true;
    this.outdate();
  }

  remove(story) {
    this.stories.splice(this.stories.indexOf(story), 1);
    story.box.remove();
    this.renumber();
    this.outdate();
    byId("add-story").focus();
  }

  renumber() {
    this.stories.forEach((story, index) => {
      const labels = { name: "Outlet of story", text: "Text of story", upload: "Upload story", remove: "Remove story" };
      for (const [part, label] of Object.entries(labels)) story[part].setAttribute("aria-label", `${label} ${index + 1}`);
      story.remove.hidden = this.stories.length <= 2;
    });
    byId("add-story").disabled = this.stories.length >= MOST_STORIES;
  }

  outdate() {
    this.latest++;
    byId("invented").hidden = !this.stories.some(({ example, name }) => example && example === name.value);
    byId("comparison").setAttribute("aria-busy", false);
    byId("comparison").classList.add("stale");
    byId("compare-handout").disabled = byId("shared-actor").disabled = true;
  }

  async run(target = null) {
    const articles = this.stories.map(({ name, text, file }) => ({ name: name.value, ...(file ? { file } : { text: text.value }) }));
    const [request, ticket, place] = [{ articles, target }, ++this.latest, byId("comparison")];
    place.setAttribute("aria-busy", true);
    try {
      const answer = await (await call("compare", request)).json();
      if (ticket === this.latest) this.show(request, answer);
    } finally {
      if (ticket === this.latest) {
        place.setAttribute("aria-busy", false);
        byId("shared-actor").value = this.target ?? "";
      }
    }
  }

  show(request, answer) {
    Object.assign(this, { request, target: answer.target_actor });
    const actors = answer.shared_actors.map((name) => html("option", { value: name }, name));
    setChildren(byId("shared-actor"), actors.length ? actors : html("option", { value: "" }, "None in common"));
    setChildren(byId("comparison"), renderComparison({ ...answer, notes: answer.notes.map(inControlsWords) }));
    byId("comparison").classList.remove("stale");
    byId("compare-handout").disabled = byId("shared-actor").disabled = false;
    announce(`Compared: ${count(answer.aligned.length, "fact")} in more than one story`);
  }
}
