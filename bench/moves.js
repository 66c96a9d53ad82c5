// Move the controls within `root` as a reader would, and give the milliseconds that each move took.
async (root, moves) => {
  // Computing and drawing run in microtasks, so they are over when the frame's next callback starts.
  const timed = (move) =>
    new Promise((done) => {
      let before;
      requestAnimationFrame(() => {
        before = performance.now();
        move();
      });
      requestAnimationFrame(() => {
        root.getBoundingClientRect();
        done(performance.now() - before);
      });
    });
  const enter = (control, value) => () => {
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const press = (control) => () => control.click();
  const repeat = (count, move) => Array.from({ length: count }, (_, step) => move(step));

  // Each control ends as it started, so that it hides none of the others.
  function movesOf(control, count) {
    if (control.matches("[type=range]")) {
      // There and back, so that a slider with few stops has a new value at every move.
      const [low, high] = [+control.min, +control.max];
      const stops = Math.min(count - 2, Math.round((high - low) / (+control.step || 1)));
      const place = (step) => 1 - Math.abs(1 - ((step / stops) % 2));
      const stop = (step) => enter(control, low + (high - low) * place(step));
      return [...repeat(count - 1, stop), enter(control, control.value)];
    }
    if (control.matches("[type=checkbox]")) return repeat(count - (count % 2), () => press(control));
    if (control.matches(".outcomes")) {
      const [yes, no, undo] = control.querySelectorAll("button");
      return repeat(count, (step) => press(step >= count / 2 ? undo : step % 3 ? yes : no));
    }
    const options = [...control.querySelectorAll("input, option:enabled")];
    const start = options.findIndex((option) => option.checked || option.selected);
    return repeat(options.length * Math.ceil(count / options.length), (step) => {
      const option = options[(start + step + 1) % options.length];
      return control.matches("select") ? enter(control, option.value) : press(option);
    });
  }

  // A slider is dragged through many values, where the other controls are pressed now and then.
  const share = (control) => (control.matches("[type=range]") ? 3 : 1);
  const controls = [
    ...root.querySelectorAll("[type=range], [type=checkbox], .choice, .outcomes, select"),
  ].filter((control) => control.checkVisibility() && !control.closest(".data"));
  const shares = controls.reduce((total, control) => total + share(control), 0);
  const times = [];
  for (const control of controls) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    // A lab learns within two frames which of its results have come into view.
    for (let frame = 0; frame < 2 || root.querySelector("[aria-busy]"); frame++) {
      await new Promise(requestAnimationFrame);
    }
    const count = 2 * share(control) * Math.ceil(moves / shares / 2);
    for (const move of movesOf(control, count)) times.push(await timed(move));
  }
  return times;
};
