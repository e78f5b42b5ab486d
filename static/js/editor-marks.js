// The running line and the breakpoints, which move with the text as it is edited.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/**
 * @typedef {{ file: string, line: number, condition?: string }} Breakpoint
 * @typedef {{ Line: number, Innermost: boolean, Breakpoints: Breakpoint[] | null }} Marks
 */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

class BreakpointMarker extends GutterMarker {
  /** @param {Breakpoint} breakpoint */
  constructor(breakpoint) {
    super();
    this.breakpoint = breakpoint;
    this.elementClass = breakpoint.condition ? "breakpoint conditional" : "breakpoint";
    this.mapMode = 0; // a breakpoint on a deleted line moves to the next
  }
}

/**
 * Defines a field of ranges that setMarks replaces.
 * @template {import("@codemirror/state").RangeValue} T
 * @param {(marks: Marks) => [line: number, value: T][]} place
 */
const lineField = (place) =>
  StateField.define({
    create: () => /** @type {RangeSet<T>} */ (RangeSet.empty),
    update(ranges, { effects, changes, newDoc }) {
      const effect = effects.find((e) => e.is(setMarks));
      if (!effect) return ranges.map(changes);
      const inside = place(effect.value).filter(([line]) => line > 0 && line <= newDoc.lines);
      return RangeSet.of(inside.map(([line, value]) => value.range(newDoc.line(line).from)), true);
    },
  });

const running = lineField((marks) => [[marks.Line, Decoration.line({ class: marks.Innermost ? "running" : "waiting" })]]);
const breakpoints = lineField((marks) => (marks.Breakpoints ?? []).map((b) => [b.line, new BreakpointMarker(b)]));

export const marks = [running, breakpoints, EditorView.decorations.from(running), gutterLineClass.from(breakpoints)];

/** @param {import("@codemirror/state").EditorState} state */
export function breakpointsOf(state) {
  /** @type {Breakpoint[]} */
  const moved = [];
  state.field(breakpoints).between(0, state.doc.length, (from, _, { breakpoint }) => {
    moved.push({ ...breakpoint, line: state.doc.lineAt(from).number });
  });
  return moved;
}
