// Served at the end of the preview's app.js. Keeps the next control on the screen, by the focus that preview.py sends.
{
  const MARGIN = 12;
  // About as wide as Discord's own app shows a picture on a phone.
  const NARROWEST_PICTURE = 265;
  const phone = matchMedia("(max-width: 600px)");
  const channel = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const dismissed = new Set();
  const pictures = new WeakMap();
  let focus = null;
  let revision = null;
  let following = true;

  // The preview scrolls through this property, to places of its own choosing.
  const { get } = Object.getOwnPropertyDescriptor(Element.prototype, "scrollTop");
  Object.defineProperty(channel, "scrollTop", { get, set() {} });

  // It scrolls with the messages, so as to take no room from them.
  channel.prepend(document.getElementById("history-older"));

  const message = (id) => (dismissed.has(id) ? null : list.querySelector(`[data-message-id="${id}"]`));
  const edge = (element, side) =>
    element.getBoundingClientRect()[side] - channel.getBoundingClientRect().top + channel.scrollTop;
  const control = (key) => list.querySelector(`[data-control-key="${key}"]`);

  // On a phone, a picture has whatever room the text and the controls under it leave.
  function fitPicture(place) {
    const article = place && message(place.id);
    const picture = article?.querySelector(".gallery-item:only-child");
    const last = picture && (place === focus.answer ? article : control(place.controls.at(-1)));
    if (!last) return;
    const room = channel.clientHeight - MARGIN - (edge(last, "bottom") - edge(picture, "bottom"));
    const height = Math.max(Math.floor(room), Math.ceil(NARROWEST_PICTURE / focus.shapes[place.id]));
    article.style.setProperty("--picture-height", phone.matches ? `${height}px` : "");
  }

  function scrollToFocus() {
    [focus?.inPlay, focus?.answer].forEach(fitPicture);
    if (!following || !focus) return;
    const [inPlay, answer] = [focus.inPlay, focus.answer].map((place) => (place && message(place.id) ? place : null));
    // An answer with controls or a picture is a page of its own. Any other shares the screen with the game.
    const alone = answer && (answer.controls.length || focus.shapes[answer.id] || !inPlay);
    const main = alone ? answer : inPlay;
    if (!main) return channel.scrollTo(0, channel.scrollHeight);
    const article = message(main.id);
    const beneath = answer && BigInt(answer.id) >= BigInt(main.id) ? message(answer.id) : null;
    const [first, last] = [0, -1].map((index) => control(main.controls.at(index)) ?? article);
    const endingAt = (element) => edge(element, "bottom") + MARGIN - channel.clientHeight;
    // An answer beyond other messages would never be seen from the controls.
    if (beneath && edge(beneath, "top") - edge(article, "bottom") > channel.clientHeight / 2) {
      return channel.scrollTo(0, endingAt(beneath));
    }
    // Where not everything fits, the controls come first, then the end of an answer, then the picture.
    const pictureTop = edge(article.querySelector(".gallery-item") ?? article, "top");
    const wanted = beneath ? endingAt(beneath) : Math.min(endingAt(article), Math.max(pictureTop, endingAt(last)));
    channel.scrollTo(0, Math.min(wanted, edge(first, "top") - MARGIN));
  }

  function offerDismissal(article) {
    const note = article.querySelector(".message-ephemeral-note");
    if (!note || note.querySelector("button")) return;
    const button = Object.assign(document.createElement("button"), { className: "dismiss", textContent: "Dismiss message" });
    button.addEventListener("click", () => {
      dismissed.add(article.dataset.messageId);
      following = true;
      update();
    });
    note.append(" · ", button);
  }

  // A redrawn message loads its picture afresh. Until then the last one stands in, so that nothing blinks.
  function holdPicture(article) {
    const frame = article.querySelector(".gallery-item");
    const picture = frame?.querySelector(".gallery-image");
    const last = pictures.get(article);
    if (!picture || picture === last) return;
    pictures.set(article, picture);
    if (!last?.naturalWidth || picture.naturalWidth) return;
    Object.assign(last, { className: "last-picture", alt: "" });
    frame.prepend(last);
    picture.addEventListener("load", () => last.remove());
  }

  function update() {
    const { publication, history } = state.snapshot ?? {};
    if (publication && publication.publishedRevision !== revision) {
      revision = publication.publishedRevision;
      focus = publication.focus;
      if (publication.reason !== "query") following = !history.hasAfter;
    }
    for (const article of list.querySelectorAll("[data-message-id]")) {
      const id = article.dataset.messageId;
      article.classList.toggle("dismissed", dismissed.has(id));
      if (focus?.shapes[id]) article.style.setProperty("--shape", focus.shapes[id]);
      offerDismissal(article);
      holdPicture(article);
    }
    scrollToFocus();
  }

  new MutationObserver(update).observe(list, { childList: true, subtree: true });
  new MutationObserver(update).observe(document.getElementById("preview-app"), { attributeFilter: ["aria-busy"] });
  const resizes = new ResizeObserver(scrollToFocus);
  resizes.observe(list);
  resizes.observe(channel);

  // Whoever scrolls or reaches for a control is left where they are, until the next answer comes.
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    channel.addEventListener(type, () => (following = false), { passive: true });
  }

  // A menu forgets its choice once that is answered. The preview would keep it, and ignore the same choice next time.
  const { observe } = selections;
  selections.observe = (snapshot, ...rest) => {
    if (snapshot.publishedRevision !== state.publishedRevision && snapshot.publication.reason === "action") selections.reset();
    observe(snapshot, ...rest);
  };

  // Enter sends a command that is typed out in full. The preview would open its options, and Enter would pick one.
  const composerForm = document.getElementById("channel-composer");
  composerForm.addEventListener("keydown", (event) => {
    const typed = event.target.value?.trim();
    if (event.key !== "Enter" || !typed?.startsWith("/")) return;
    setTimeout(() => {
      const chip = composerForm.querySelector(".command-chip");
      if (!chip || composerForm.querySelector(".command-pill")) return;
      if (chip.textContent.trim() === typed) composerForm.requestSubmit();
      else chip.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    });
  }, true);

  // Of the preview's running commentary, a player needs only the bad news.
  const actionStatus = document.getElementById("action-status");
  new MutationObserver(() => {
    actionStatus.classList.toggle("trouble", /not completed|interrupted|unavailable|uncertain/.test(actionStatus.textContent));
  }).observe(actionStatus, { childList: true });

  // Each tab remembers its person. The key is this run's own, because another run has other people.
  const personPicker = document.getElementById("viewer-picker");
  personPicker.addEventListener("change", () => sessionStorage.setItem(location.hash, personPicker.value), true);

  // A link to a message would lead to the real Discord.
  list.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="https://discord.com/channels/"]');
    if (!link) return;
    event.preventDefault();
    (message(link.pathname.split("/")[4]) ?? list).scrollIntoView({ block: "end" });
  }, true);
}
