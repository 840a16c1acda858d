"use strict";
// Every element is made here, and strings become text nodes: nothing that a user wrote is ever read as markup.

const OPERATORS = { lexical: "Wording", agency: "Voice", salience: "Order" };

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function setChildren(element, ...children) {
  element.replaceChildren();
  return fill(element, {}, children);
}

function shorten(text, length) {
  const letters = [...text.replace(/\s+/g, " ").trim()];
  if (letters.length <= length) return letters.join("");
  return letters.slice(0, length).join("").replace(/\s+\S*$/, "") + "…";
}

// In quotation marks, which are not doubled where the text has its own.
function excerpt(text, length) {
  const short = shorten(text, length);
  return `${/^["“]/.test(short) ? "" : "“"}${short}${/["”]$/.test(short) ? "" : "”"}`;
}

function sentenceCase(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function signed(number) {
  const digits = Math.abs(number).toFixed(1);
  return digits === "0.0" ? "0" : (number > 0 ? "+" : "−") + digits;
}

// An operator's shape, with a label that is drawn by the style sheet so that copying the text leaves it out.
function badge(operator, label = "", tag = "span", attributes = {}) {
  return html(tag, { class: `badge ${operator}`, "data-label": label, ...attributes });
}

function panel(name, title, summary, ...content) {
  const heading = html("header", {}, html("h2", {}, title), summary && html("p", {}, summary));
  return html("section", { class: `panel ${name}`, "aria-label": title }, heading, content);
}
