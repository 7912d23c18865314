// What the page has to say. Everything is set as text, never as markup.

const notices = new Map(); // each topic, and the element that shows its last message

function button(label, onclick) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick });
}

// Shows a message above the game, in place of the last on its topic, until it is dismissed.
// "" only takes the last away.
export function tell(topic, message) {
  notices.get(topic)?.remove();
  if (!message) return;
  const notice = document.createElement("p");
  const text = Object.assign(document.createElement("span"), { textContent: message });
  notice.append(text, button("OK", () => notice.remove()));
  notices.set(topic, notice);
  document.getElementById("notices").append(notice);
}

// Shows a message in place of the game's screen; "" shows the screen again.
export function cover(message, isBusy = false) {
  const element = document.getElementById("cover");
  element.textContent = message;
  element.hidden = !message;
  element.classList.toggle("busy", isBusy);
}

export const isCovered = () => !document.getElementById("cover").hidden;

// Asks in place of the game's screen, and resolves to whether the answer is yes.
export function ask(question, yes, no) {
  cover(question);
  return new Promise((resolve) => {
    const answers = [button(yes, () => resolve(true)), button(no, () => resolve(false))];
    document.getElementById("cover").append(...answers);
    answers[0].focus();
  });
}
