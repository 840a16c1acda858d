// Talking to the server, and to the user's files.

// Base64 takes four bytes for three, and the server reads 4 MB.
const MAX_FILE_BYTES = 2_900_000;

const byId = (id) => document.getElementById(id);

async function call(route, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, post).catch(() => {
    throw new Error("the workbench does not answer; start it again with `python cli.py serve`");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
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
