/**
 * The script of a viewer. Each `.viewer` has a `<template>` for each frame. One with a `data-feed` asks that
 * address for more, with the token that follows the `#` of the page's own address.
 */
export const SCRIPT = `
for (const viewer of document.querySelectorAll('.viewer')) {
  const part = (name) => viewer.querySelector('.' + name);
  const [slider, play] = [part('slider'), part('play')];
  const frames = [...viewer.querySelectorAll('template')];
  let timer;
  const show = (wanted) => {
    slider.max = Math.max(0, frames.length - 1);
    slider.value = wanted;
    const at = slider.valueAsNumber;
    part('back').disabled = at === 0;
    part('next').disabled = at >= frames.length - 1;
    if (!frames[at]) return;
    part('screen').replaceChildren(frames[at].content.cloneNode(true));
    part('place').textContent = frames[at].title;
    slider.setAttribute('aria-valuetext', frames[at].title);
  };
  const stop = () => { clearInterval(timer); timer = undefined; play.textContent = 'Play'; };
  const go = (at) => { stop(); show(at); };
  slider.oninput = () => go(slider.value);
  part('back').onclick = () => go(slider.valueAsNumber - 1);
  part('next').onclick = () => go(slider.valueAsNumber + 1);
  for (const jump of viewer.querySelectorAll('[data-to]')) jump.onclick = () => go(jump.dataset.to);
  play.onclick = () => {
    if (timer) return stop();
    if (part('next').disabled) show(0);
    play.textContent = 'Pause';
    timer = setInterval(() => (part('next').disabled ? stop() : show(slider.valueAsNumber + 1)), 300);
  };
  show(viewer.dataset.start);
  if (viewer.dataset.feed) follow();

  async function follow() {
    const [status, form] = [part('status'), viewer.querySelector('form')];
    onhashchange = () => location.reload();
    form.onsubmit = (event) => { event.preventDefault(); location.hash = encodeURIComponent(form.token.value.trim()); };
    if (!location.hash) return;
    for (let after = 0; ; ) {
      let answer;
      try {
        const headers = { authorization: 'Bearer ' + decodeURIComponent(location.hash.slice(1)) };
        const response = await fetch(viewer.dataset.feed + '?after=' + after, { headers });
        if (response.status === 401) return (status.textContent = 'The server does not know that token.');
        answer = await response.json();
      } catch {
        return (status.textContent = 'The server has stopped.');
      }
      form.hidden = true;
      part('deck').hidden = false;
      status.textContent = answer.status;
      const [at, follows] = [slider.valueAsNumber, part('next').disabled];
      for (const { tick, title, html } of answer.frames) {
        frames.push(Object.assign(document.createElement('template'), { title, innerHTML: html }));
        after = tick;
      }
      const dropped = frames.splice(0, Math.max(0, frames.length - 1000)).length;
      if (answer.frames.length > 0) show(follows ? frames.length : at - dropped);
      if (answer.isOver) return;
    }
  }
}
`;

/** Its SHA-256, by which a page's policy lets it run, and nothing else. A test holds the two together. */
export const SCRIPT_HASH = 'sha256-7RN5Wiokim+L9+pfXQXbDzunlwt03WMQa9bRlpeXfjo=';
