const root = document.getElementById("view");
const data = JSON.parse(document.getElementById("data").textContent);
if (root.dataset.kind === "rewrite") new View(root).show(data);
else setChildren(root, root.dataset.kind === "cues" ? renderCues(data) : renderComparison(data));
