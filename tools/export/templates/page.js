"use strict";
// Comforts only: the page reads in full where scripts do not run, as in a chat app's preview.

for (const button of navigator.clipboard ? document.querySelectorAll(".copy") : []) {
  const label = button.textContent;
  button.hidden = false;
  button.onclick = () => navigator.clipboard.writeText(button.dataset.text).then(() => {
    button.textContent = button.dataset.done;
    setTimeout(() => (button.textContent = label), 2000);
  }, () => (button.hidden = true));
}

// The bar follows the reader.
const tabs = [...document.querySelectorAll("nav a:not(.to-now)")];
const reading = new IntersectionObserver((entries) => {
  const section = entries.find((entry) => entry.isIntersecting)?.target;
  for (const tab of section ? tabs : []) {
    if (tab.hash !== `#${section.id}`) {
      tab.removeAttribute("aria-current");
      continue;
    }
    tab.setAttribute("aria-current", "true");
    tab.parentElement.scrollLeft = tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2;
  }
}, { rootMargin: "-25% 0px -74% 0px" });
for (const tab of tabs) reading.observe(document.querySelector(tab.hash));

// Ticks are kept in this browser, for every revision of the trip. Where storage is refused they last until it closes.
for (const box of document.querySelectorAll(".chores input")) {
  const key = `trip-agent/${document.documentElement.dataset.trip}/${box.name}`;
  try {
    box.checked = localStorage.getItem(key) !== null;
    box.onchange = () => (box.checked ? localStorage.setItem(key, "") : localStorage.removeItem(key));
  } catch {}
}

// A photo takes its room before it loads, so that nothing jumps, and gives it back if it fails.
function showPhotos() {
  for (const image of navigator.onLine ? document.querySelectorAll(".photo[hidden] img") : []) {
    image.onerror = () => (image.parentElement.hidden = true);
    image.parentElement.hidden = false;
    image.src = image.dataset.src;
  }
}
showPhotos();
addEventListener("online", showPhotos);
