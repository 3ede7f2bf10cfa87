// Makes each Copy button on the desk copy the line beside it.
const status = document.getElementById("copied");

async function copy(button) {
  const line = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(line.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(line); // the browser will not, so leave it ready for the keyboard
    button.textContent = "Selected";
  }
  status.textContent = `${button.textContent}: ${line.textContent}`;
  setTimeout(() => { button.textContent = "Copy"; }, 2000);
}

for (const button of document.querySelectorAll(".copy button")) {
  button.addEventListener("click", () => copy(button));
}
