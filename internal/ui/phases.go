package ui

import (
	"math"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

// cutting draws each file's splits over its bytes.
func (a *App) cutting(cutting *view.Cutting) html.HTML {
	crosses, lineBreak := false, "↵"
	if a.run.screen.Input.Total <= 2 && cutting.Total <= 2 { // there is room to show lines as lines
		lineBreak += "\n"
	}
	files := html.Each(cutting.Files, func(_ int, file view.CutFile) html.HTML {
		parts := html.Each(file.Parts, func(_ int, part view.Part) html.HTML {
			text := html.Each(part.Pieces, func(_ int, p view.Piece) html.HTML {
				crosses = crosses || p.Crosses
				return html.F(`<span class="%v">%v</span>%v`, html.If(p.Crosses, "crosses"), strings.ReplaceAll(p.Text, "↵", lineBreak), html.If(p.Gap, " … "))
			})
			return html.F(`<li><b>%v</b><small>%v+%v</small><code>%v</code></li>`, a.t("input.map", "n", itoa(part.Map)), part.Start, part.Size,
				text+html.If(part.Size == 0, a.t("cutting.empty")))
		})
		if file.Splits > len(file.Parts) {
			parts += html.F(`<li>%v</li>`, a.t("more", "n", itoa(file.Splits-len(file.Parts))))
		}
		return html.F(`<h3><span>%v</span><small>%v · %v</small></h3><ol class="parts">%v</ol>`,
			shortPath(file.Path), catalogue.Size(file.Size), a.t("cutting.splits", "n", itoa(file.Splits)), parts)
	})
	more := html.If(cutting.Total > len(cutting.Files), html.F(`<p class="note">%v</p>`, a.t("cutting.more", "n", itoa(cutting.Total-len(cutting.Files)))))
	return a.stageHead("cutting", a.t("input.files", "n", itoa(cutting.Total))) + html.F(`<div class="body cutting" tabindex="0">%v%v</div>%v`,
		files, more, html.If(crosses, html.F(`<p class="note">%v</p>`, a.t("cutting.crosses"))))
}

// sorting shows a map's buffer beside its spills.
func (a *App) sorting(sorting *view.Sorting) html.HTML {
	column := func(title html.HTML, records view.Records) html.HTML {
		more := func(n int64) html.HTML {
			return html.If(n > 0, html.F(`<p class="note">%v</p>`, a.t("more", "n", itoa(n))))
		}
		rest := records.Total - records.First
		rows := html.Each(records.Shown, func(_ int, r view.Record) html.HTML {
			rest -= 1 + r.Others
			return html.F(`<p>%v%v</p>`, chip(r), html.If(r.Others > 0, html.F(`<small>%v</small>`, a.t("sorting.others", "n", itoa(r.Others)))))
		})
		return html.F(`<div><h3>%v</h3>%v%v%v</div>`, title, more(records.First), rows, more(rest))
	}
	columns := html.If(sorting.Buffer.Total > 0, column(a.t("sorting.written"), sorting.Buffer))
	spills := sorting.Spills
	if columns != "" {
		spills = spills[max(0, len(spills)-1):]
	}
	columns += html.Each(spills, func(_ int, spill view.Spill) html.HTML {
		if spill.Combined {
			return column(a.t("sorting.combined", "n", itoa(spill.Number)), spill.Records)
		}
		return column(a.t("sorting.spill", "n", itoa(spill.Number)), spill.Records)
	})
	return a.stageHead("sorting", a.t("input.map", "n", itoa(sorting.Map))) + html.F(
		`<div class="gauge"><svg class="bar" aria-hidden="true"><rect width="%v" height="100%"/></svg><span>%v</span></div><div class="body columns" tabindex="0">%v</div>`,
		share(min(sorting.Used, sorting.SpillAt), sorting.SpillAt), a.t("sorting.fill", "used", itoa(sorting.Used), "limit", itoa(sorting.SpillAt)), columns)
}

// shuffle shows the maps' partitions travelling to their reducers, and then what one reducer made of them.
func (a *App) shuffle(stage *view.ShuffleStage) html.HTML {
	body := a.wires(stage) + a.loads(stage.Loads)
	if stage.Merged != nil {
		body = html.F(`<h3>%v</h3><ul class="merged">%v</ul>`, a.t("shuffle.merged"), html.Each(stage.Merged, func(_ int, group view.Group) html.HTML {
			return html.F(`<li><span class="chip %v"><b>%v</b><span>%v</span></span><code>[%v%v]</code></li>`,
				hue(stage.Reducer), stage.Reducer, group.Key, strings.Join(group.Values, ", "), html.If(group.More, ", …"))
		}))
	}
	note := a.t("records", "n", itoa(stage.Loads.Total))
	if stage.Reducer >= 0 {
		note = a.t("shuffle.reducer", "n", itoa(stage.Reducer)) + " · " + a.t("records", "n", itoa(stage.Records))
	}
	return a.stageHead("shuffle", note) + html.F(`<div class="body" tabindex="0">%v</div>`, body)
}

// wires draws a line from each map to each reducer that it has records for, as thick as they are many.
func (a *App) wires(stage *view.ShuffleStage) html.HTML {
	const width, row, box, boxHeight = 440, 36, 92, 28
	rows := max(len(stage.Maps), len(stage.Loads.Bars), 3)
	middle := func(i, of int) int { return (2*i + 1) * rows * row / (2 * of) }
	node := func(class string, x, y int, label html.HTML) html.HTML {
		return html.F(`<g class="node %v"><rect x="%v" y="%v" width="%v" height="%v" rx="6"/><text x="%v" y="%v">%v</text></g>`, class, x+1, y-boxHeight/2, box-2, boxHeight, x+box/2, y+1, label)
	}
	most := int64(1)
	for _, source := range stage.Maps {
		most = max(most, slices.Max(source.Records))
	}
	var wires, nodes html.HTML
	for m, source := range stage.Maps {
		from := middle(m, len(stage.Maps))
		nodes += node("", 0, from, a.t("input.map", "n", itoa(source.Map)))
		for r, records := range source.Records {
			reducer, to := stage.Loads.Bars[r].Reducer, middle(r, len(source.Records))
			state := html.If(reducer == stage.Reducer, " moving") + html.If(stage.Reducer >= 0 && reducer != stage.Reducer, " resting")
			wires += html.If(records > 0, html.F(`<path class="%v%v" stroke-width="%v" d="M%v %vC%v %v %v %v %v %v"/>`,
				hue(reducer), state, 1.5+math.Round(45*float64(records)/float64(most))/10, box, from, width/2, from, width/2, to, width-box, to))
		}
	}
	for r, bar := range stage.Loads.Bars {
		nodes += node(hue(bar.Reducer)+string(html.If(bar.Reducer == stage.Reducer, " current")), width-box, middle(r, len(stage.Loads.Bars)), a.t("shuffle.reducer", "n", itoa(bar.Reducer)))
	}
	return html.F(`<svg class="wires" viewBox="0 0 %v %v" role="img" aria-label="%v">%v%v</svg>%v`, width, rows*row, a.text("shuffle"), wires, nodes,
		html.If(stage.Total > len(stage.Maps), html.F(`<p class="note">%v</p>`, a.t("shuffle.maps", "n", itoa(stage.Total-len(stage.Maps))))))
}
