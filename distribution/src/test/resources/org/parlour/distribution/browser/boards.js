// Draws one board at a time in a box of 360 pixels, with no match, for BoardsIT.
return Promise.all(["scene/grid", "scene/map", "ui/screen"].map((name) => import(`/js/${name}.js`))).then(
  ([{ board }, { gameMap }, { drawNow }]) => {
    const choice = { stateOf: () => "idle" };
    const stage = { match: { game: "hamlets", players: ["Ann", "Bob", "Cy"], acting: [] }, choice };
    const box = document.createElement("div");
    document.body.replaceChildren(box);
    const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
    const draw = (markup) => {
      drawNow(markup, box);
      box.firstElementChild.style.cssText = "container-type: size; width: 360px; height: 360px";
      // A board is fitted once its box has been measured.
      return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => drawn())));
    };
    const map = (places) => draw(gameMap(stage, { id: "map", places }));
    const square = (x, y, spot) => {
      const points = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
      return { name: `${x}:${y}`, form: "area", size: 1, points, ...spot };
    };

    window.boards = {
      many,
      /** One row of spots. */
      grid: (spots) =>
        draw(
          board(stage, {
            ...{ id: "grid", columns: spots.length, rows: 1, track: false, columnNames: [], rowNames: [], links: [] },
            spots: spots.map((spot, x) => ({ at: [x, 0], ...spot })),
          }),
        ),
      squares: (spots) => map(spots.map((spot, x) => square(x, 0, spot))),
      /** A row of six tiles, and more at these points. */
      tiles: (...more) =>
        map([...many(6, (x) => [x, 0]), ...more].map(([x, y]) => square(x, y, { picture: "lane.svg" }))),
      hex(spot) {
        const points = many(6, (corner) => [Math.sin, Math.cos].map((of) => of((corner * Math.PI) / 3) / Math.sqrt(3)));
        return map([{ name: "A1", form: "area", size: 1, points, ...spot }]);
      },
      boxes: (selector) => [...box.querySelectorAll(selector)].map((each) => each.getBoundingClientRect()),
    };
  },
);
