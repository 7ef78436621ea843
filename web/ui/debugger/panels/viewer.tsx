/** Shows any of a machine's own viewers: its options, its picture, and its fields and tables. */

import { signal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Option, Picture, Section, Settings, Value } from "../../../debugger/views/viewer.ts";
import { attempt } from "../../messages.tsx";
import { showMemory } from "../navigation.ts";
import { classes, cssColour, Strip, useSize } from "../parts.tsx";
import { useView } from "../views.ts";

const ZOOMS = ["whole", "width", "×2", "×4"];
/** A picture this much taller than it is wide starts at the panel's width, and scrolls. */
const TALL = 1.5;

/** By title. They outlast the panel, which is unmounted while another tab covers it. */
const allSettings = signal<Record<string, Settings>>({});

export function Viewer({ title, options }: { title: string; options: Option[] }): JSX.Element {
  const settings = allSettings.value[title] ?? { chosen: {} };
  const change = (changes: Partial<Settings>): void => {
    allSettings.value = { ...allSettings.value, [title]: { ...settings, ...changes } };
  };
  const { picture, sections = [] } = useView("sheet", title, settings) ?? {};
  const zoom = picture && picture.height > TALL * picture.width ? ZOOMS.indexOf("width") : 0;
  const chosen: Settings["chosen"] = { Zoom: zoom, ...settings.chosen };
  const choices = picture ? [...options, { name: "Zoom", choices: ZOOMS }] : options;
  return (
    <div class={classes({ viewer: true, pictured: picture })}>
      {picture && (
        <PictureView picture={picture} zoom={chosen.Zoom!} onPoint={(point) => change({ point })} />
      )}
      <div class="scroll sheet">
        {choices.length > 0 && (
          <Strip>
            {choices.map(({ name, choices }) => (
              <label key={name}>
                {name}
                <select
                  value={chosen[name] ?? 0}
                  onChange={({ currentTarget }) =>
                    change({ chosen: { ...settings.chosen, [name]: currentTarget.selectedIndex } })
                  }
                >
                  {choices.map((choice, i) => (
                    <option value={i}>{choice}</option>
                  ))}
                </select>
              </label>
            ))}
          </Strip>
        )}
        {sections.map((section) => (
          <SectionView section={section} />
        ))}
      </div>
    </div>
  );
}

interface PictureProps {
  picture: Picture;
  zoom: number;
  onPoint(point: { x: number; y: number }): void;
}

function PictureView({ picture, zoom, onPoint }: PictureProps): JSX.Element {
  const { width, height, pixelAspect, pixels, marks } = picture;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const data = new Uint8ClampedArray(pixels.buffer as ArrayBuffer);
    canvas.current!.getContext("2d")!.putImageData(new ImageData(data, width, height), 0, 0);
  }, [picture]);
  // Dropping pixels would lose thin lines, so a picture that is shown reduced is smoothed.
  const imageRendering = useSize(canvas).width < width ? "auto" : "pixelated";
  const aspect = (width * pixelAspect) / height;
  const widths = [`min(100cqw, 100cqh * ${aspect})`, "100%", "200%", "400%"];
  function point({ offsetX, offsetY }: MouseEvent): void {
    const { clientWidth, clientHeight } = canvas.current!;
    const [x, y] = [(offsetX * width) / clientWidth, (offsetY * height) / clientHeight];
    onPoint({ x: Math.max(Math.floor(x), 0), y: Math.max(Math.floor(y), 0) });
  }
  return (
    <div class="scroll easel">
      <div style={{ width: widths[zoom], aspectRatio: aspect }}>
        <canvas
          ref={canvas}
          width={width}
          height={height}
          style={{ imageRendering }}
          onClick={point}
        />
        <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
          {marks.map(({ kind, ...box }) =>
            kind === "beam" ? (
              <>
                <path class="beam-line" d={`M0 ${box.y + 0.5}H${width}`} />
                <path class="beam" d={`M${box.width} ${box.y + 0.5}h0`} />
              </>
            ) : (
              <rect class={kind} {...box} />
            ),
          )}
        </svg>
      </div>
    </div>
  );
}

function SectionView({ section: { title, columns, rows } }: { section: Section }): JSX.Element {
  if (!columns) {
    return (
      <section>
        <h3>{title}</h3>
        <dl class="fields">
          {rows.map(([name, ...values]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{values.map(valueView)}</dd>
            </Fragment>
          ))}
        </dl>
      </section>
    );
  }
  return (
    <section class="wide">
      <h3>{title}</h3>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...values]) => (
            <tr key={name}>
              <th>{name}</th>
              {values.map((value) => (
                <td>{valueView(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function valueView(value: Value): JSX.Element {
  if (typeof value !== "object") return <span>{value}</span>;
  if ("flag" in value) return <span class={value.flag ? "flag on" : "flag"}>{value.text}</span>;
  if ("level" in value) {
    return (
      <span class="level" style={{ "--level": `${value.level * 100}%` }}>
        {value.text}
      </span>
    );
  }
  if ("colour" in value) {
    return (
      <span>
        <span class="swatch" style={{ background: cssColour(value.colour) }} /> {value.text}
      </span>
    );
  }
  if ("bits" in value) {
    const lit = [...value.bits].map((bit, x) => (bit === "1" ? `M${x} 0h1v2h-1z` : ""));
    return (
      <svg class="bits" viewBox={`0 0 ${lit.length} 2`} role="img" aria-label={value.bits}>
        <path d={lit.join("")} />
      </svg>
    );
  }
  return (
    <button class="link" onClick={() => attempt(showMemory(value.place, value.length))}>
      {value.text}
    </button>
  );
}
