// The chart behind the time slider: the view's series, and its marks below them.

const formatCount = new Intl.NumberFormat("en-US").format;

// Sizes a canvas to its box at the screen's resolution. Drawing is then in CSS pixels.
function prepareCanvas(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const pixels = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1])
    [canvas.width, canvas.height] = pixels;
  const pen = canvas.getContext("2d");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return { pen, width, height };
}

function drawSeries(pen, series, turns, plot) {
  const points = Math.min(turns, Math.ceil(plot.width));
  const yOf = (value) => plot.bottom - (value / (series.top || 1)) * (plot.bottom - plot.top);
  pen.beginPath();
  for (let point = 0; point <= points; point++) {
    const turn = Math.round((point * turns) / (points || 1));
    if (Number.isFinite(series.values[turn])) pen.lineTo(plot.xOf(turn), yOf(series.values[turn]));
  }
  pen.strokeStyle = pen.fillStyle = series.colour;
  pen.lineWidth = 1.75;
  pen.lineJoin = "round";
  pen.stroke();
  if (!series.filled) return;
  pen.lineTo(plot.xOf(turns), plot.bottom);
  pen.lineTo(plot.xOf(0), plot.bottom);
  pen.globalAlpha = 0.13;
  pen.fill();
  pen.globalAlpha = 1;
}

function drawChart(canvas, view) {
  const { pen, width, height } = prepareCanvas(canvas);
  const halfThumb = 1.5;
  const xOf = (turn) => halfThumb + (turn / (view.turns || 1)) * (width - 2 * halfThumb);
  const plot = { width, top: 22, bottom: height - 26, xOf };
  pen.font = "11px system-ui, sans-serif";

  const roughStep = Math.max(1, (view.turns * 90) / width);
  const decade = 10 ** Math.floor(Math.log10(roughStep));
  const step = decade * [1, 2, 5, 10].find((factor) => factor * decade >= roughStep);
  for (let turn = 0; turn <= view.turns; turn += step) {
    pen.fillStyle = "#1f2840";
    pen.fillRect(Math.round(xOf(turn)), plot.top, 1, height - plot.top);
    pen.fillStyle = "#93a0bb";
    if (xOf(turn) < width - 45) pen.fillText(formatCount(turn), xOf(turn) + 5, height - 2);
  }

  let labelX = 8;
  for (const series of view.series) {
    drawSeries(pen, series, view.turns, plot);
    pen.fillText(series.label, labelX, 11);
    labelX += pen.measureText(series.label).width + 18;
  }
  pen.fillStyle = "#ffffff";
  for (const x of new Set(view.overruled.map((turn) => Math.round(xOf(turn)))))
    pen.fillRect(x, plot.bottom + 3, 1, 7);
  pen.textAlign = "center";
  pen.font = "bold 13px system-ui, sans-serif";
  for (const moment of view.moments) {
    pen.fillStyle = moment.colour;
    pen.fillText(moment.symbol, xOf(moment.turn), plot.bottom - 3);
  }
  pen.textAlign = "start";
}
