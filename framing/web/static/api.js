// Talking to the server, and to the user's files.

// Base64 takes four bytes for three, and the server reads 4 MB.
const MAX_FILE_BYTES = 2_900_000;

// The engine's messages name the options of the command line.
const CONTROLS = [
  ["name one with --target", "choose one under Actor"],
  ["leave out --target", "choose another Actor"],
  [/--target\b/g, "Actor"],
  [/--direction\b/g, "Direction"],
  [/--drop-agents\b/g, "“Allow leaving out who acted”"],
  [/--no-insertions\b/g, "“Allow added judgments” off"],
  [/^agents dropped/, "left out who acted"],
];

const byId = (id) => document.getElementById(id);

async function call(route, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, post).catch(() => {
    throw new Error("the workbench does not answer; start it again with `python cli.py serve`");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: `the workbench answered with status ${response.status}; try again` }));
  throw new Error(inControlsWords(error));
}

function inControlsWords(message) {
  return CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), message);
}

// `navigator.clipboard` is missing on a plain-http address, such as a classroom's.
function copyText(text) {
  const [box, focused] = [html("textarea", { class: "offstage", readonly: true }, text), document.activeElement];
  document.body.append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  if (!isCopied) throw new Error("this browser will not copy; use Download");
}

function showError(error, place = byId("error")) {
  place.hidden = !error;
  place.textContent = error ? error.message : "";
  if (error) place.scrollIntoView({ block: "nearest" });
}

// An event handler whose failure is shown on the page.
function reporting(action, place) {
  return async (event) => {
    try {
      showError(null, place);
      await action(event);
    } catch (error) {
      showError(error, place);
    }
  };
}

function announce(message) {
  byId("status").textContent = message;
}

async function readUpload(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is over the limit of 2.9 MB; save the article's text alone`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

async function save(response) {
  const name = response.headers.get("Content-Disposition").match(/filename="(.*)"/)[1];
  const address = URL.createObjectURL(await response.blob());
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
