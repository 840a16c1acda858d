// The two texts with their marks, and the lines between the old and new places of what moved.

// `openMark(id)` makes the element of a mark; `changedTag` wraps the words that the other text lacks.
function renderText(paragraphs, openMark, changedTag) {
  const lines = paragraphs.map(({ kind, runs }) => {
    const line = html("p", { class: kind });
    const open = [];
    for (const { text, marks, changed } of runs) {
      let depth = 0;
      while (depth < open.length && open[depth].id === marks[depth]) depth++;
      open.length = depth;
      for (const id of marks.slice(depth)) {
        const element = openMark(id);
        (open.at(-1)?.element ?? line).append(element);
        open.push({ id, element });
      }
      (open.at(-1)?.element ?? line).append(changed && text.trim() ? html(changedTag, {}, text) : text);
    }
    for (const move of line.querySelectorAll(":scope > .move")) {
      move.classList.toggle("whole", move.textContent.trim() === line.textContent.trim());
    }
    return line;
  });
  return html("div", { class: "text" }, lines);
}

function describeEdit(edit) {
  if (edit.kind === "move") return `Moved ${excerpt(edit.before, 60)}`;
  const [before, after] = [edit.before, edit.after].map((text) => excerpt(text, 90));
  return edit.after.trim() ? `${before} → ${after}` : `${before} removed`;
}

// An edit's number is a button: once in each text, and in the tab order only in the first text that has the edit.
function renderEditedText(paragraphs, edits, changedTag, inTabOrder) {
  const numbered = new Set();
  const openMark = (id) => {
    const edit = edits.get(id);
    const classes = ["mark", edit.operator, edit.kind, edit.rejected ? "rejected" : ""];
    const mark = html("span", { class: classes.join(" "), "data-edit": id });
    if (numbered.has(id)) mark.classList.add("continued");
    else {
      const label = `Edit ${id}, ${OPERATORS[edit.operator]}${edit.rejected ? ", rejected" : ""}: ${describeEdit(edit)}`;
      const attributes = { type: "button", "aria-label": label, tabindex: inTabOrder.has(id) ? -1 : 0 };
      mark.append(html("span", { class: "pin" }, badge(edit.operator, id, "button", attributes)));
      numbered.add(id);
      inTabOrder.add(id);
    }
    return mark;
  };
  return renderText(paragraphs, openMark, changedTag);
}

function renderPair(view, edits, actions) {
  const inTabOrder = new Set();
  const rewrite = renderEditedText(view.rewrite, edits, "ins", inTabOrder);
  const original = renderEditedText(view.original, edits, "del", inTabOrder);
  const notice = view.notice && html("p", { class: "notice" }, view.notice);
  return html(
    "div",
    { class: "pair" },
    html("section", { class: "sheet original", "aria-label": "Original" },
      html("header", {}, html("h2", {}, "Original"), renderLegend(view.edits)), original),
    html("div", { class: "gutter", "aria-hidden": "true" }),
    html("section", { class: "sheet rewrite", "aria-label": "Rewrite" },
      html("header", {}, html("h2", {}, view.title), notice), rewrite, actions),
  );
}

function renderLegend(edits, label = "Edits by operator") {
  const entries = Object.entries(OPERATORS).map(([operator, name]) => {
    const made = edits.filter((edit) => edit.operator === operator && !edit.rejected).length;
    return html("li", {}, badge(operator), `${name} `, html("b", {}, made));
  });
  return html("ul", { class: "legend", "aria-label": label }, entries);
}

function drawMoves(pair, edits) {
  const gutter = pair.querySelector(".gutter");
  const box = gutter.getBoundingClientRect();
  const extent = (side, id) => {
    const parts = [...pair.querySelectorAll(`.${side} .mark[data-edit="${id}"]`)];
    if (!parts.length) return null;
    const [first, last] = [parts[0], parts.at(-1)].map((part) => part.getBoundingClientRect());
    return [first.top - box.top, last.bottom - box.top];
  };
  const moves = box.width ? edits.filter((edit) => edit.kind === "move" && !edit.rejected) : [];
  const lines = moves.map(({ id }) => {
    const [old, now, end] = [extent("original", id), extent("rewrite", id), box.width];
    if (!old || !now) return null;
    const [from, to] = [old, now].map(([top, bottom]) => (top + bottom) / 2);
    return svg("g", { "data-edit": id },
      svg("path", { class: "line", d: `M0 ${from} C${end * 0.55} ${from} ${end * 0.35} ${to} ${end - 9} ${to}` }),
      svg("path", { class: "extent", d: `M-7 ${old[0]} H0 V${old[1]} h-7 M${end + 7} ${now[0]} H${end} V${now[1]} h7` }),
      svg("path", { d: `M${end} ${to} l-11 -6 v12 z` }));
  });
  setChildren(gutter, svg("svg", { viewBox: `0 0 ${box.width} ${box.height}`, preserveAspectRatio: "none" }, lines));
}
