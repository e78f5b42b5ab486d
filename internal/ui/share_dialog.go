package ui

import (
	"encoding/json"
	"strings"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// longestSafeLink is about where chat and mail programs begin to cut links.
const longestSafeLink = 8000

// shareDialog offers the open workspace as a link, as a frame, as a short link and as a Maven project.
type shareDialog struct {
	packed  []byte // nil if the workspace is too large
	hasStep bool
	address string // of the page, for others
	server  string // the ID of the sentence on short links; empty until the server has answered
	copied  string // the ID of the field that was copied last
}

func (a *App) shareButton() html.HTML {
	if a.sharing.embedded {
		return html.F(`<button data-do="leave-frame">%v</button>`, a.t("share.open"))
	}
	return html.F(`<button data-do="share">%v</button>`, a.t("share"))
}

func (a *App) openShare(Event) {
	d := &shareDialog{address: a.sharing.address}
	d.packed, d.hasStep, _ = a.packLink()
	a.dialog, a.play.on = d, false
	if strings.HasPrefix(d.address, "file:") {
		d.server = "share.short.off"
		return
	}
	a.platform.Fetch("api/server.json", "", nil, func(_ int, answer []byte) {
		defer a.draw()
		var server struct {
			Publishing bool
			Address    string
		}
		_ = json.Unmarshal(answer, &server) // any other answer means that there are no short links
		if d.server = "share.short.off"; server.Publishing {
			d.server = "share.short.on"
		}
		if isLocal(d.address) && server.Address != "" {
			d.address = server.Address
		}
	})
}

// isLocal reports whether an address means something else on another computer.
func isLocal(address string) bool {
	scheme, rest, _ := strings.Cut(address, "://")
	for _, host := range []string{"127.", "localhost:", "localhost/", "[::1]", "0.0.0.0"} {
		if strings.HasPrefix(rest, host) {
			return true
		}
	}
	return scheme == "file"
}

func (d *shareDialog) content(a *App) (title, body html.HTML) {
	links := html.F(`<p class="error" role="alert">%v</p>`, a.t("share.too-large"))
	if d.packed != nil {
		links = d.links(a)
	}
	return a.t("share"), html.F(`<div class="body share">%v%v</div>`, links, a.exportOffer())
}

func (d *shareDialog) links(a *App) html.HTML {
	fragment := longLink + workspace.LinkText(d.packed)
	note := a.t("share.link.note") + html.If(!d.hasStep, " "+a.t("share.link.no-step")) +
		html.If(len(fragment) > longestSafeLink, " "+a.t("share.link.long", "n", itoa(len(d.address)+len(fragment)))) +
		html.If(isLocal(d.address) && d.server != "", " "+a.t("share.link.local"))
	frame := `<iframe src="` + d.address + "?embed=1" + fragment + `" width="960" height="540" title="mrplay" allowfullscreen></iframe>`
	var short html.HTML
	if d.server != "" {
		short = a.t(d.server)
	}
	return d.field(a, "share-link", "share.link", d.address+fragment, note) + d.field(a, "share-embed", "share.embed", frame, a.t("share.embed.note")) +
		a.shareOffer("share.short", short, "publish", d.server == "share.short.on")
}

// field is a text to copy. The link's button has the focus, so that Enter copies it.
func (d *shareDialog) field(a *App, id, label, text string, note html.HTML) html.HTML {
	button := "share.copy"
	if d.copied == id {
		button = "share.copied"
	}
	return html.F(`<section><h3><label for="%v">%v</label></h3><input id="%v" readonly value="%v" spellcheck="false">`+
		`<button type="button" data-do="copy" data-arg="%v" aria-live="polite"%v>%v</button><p class="note">%v</p></section>`,
		id, a.t(label), id, text, id, html.If(id == "share-link", ` class="primary" autofocus`), a.t(button), note)
}

func (a *App) shareOffer(label string, note html.HTML, action string, enabled bool) html.HTML {
	return html.F(`<section><h3>%v</h3><p class="note">%v</p><button type="button" data-do="%v"%v>%v</button></section>`,
		a.t(label), note, action, html.If(!enabled, " disabled"), a.t(label+".button"))
}

func (a *App) copyField(e Event) {
	if d, ok := a.dialog.(*shareDialog); a.platform.Copy(e.Arg) && ok {
		d.copied = e.Arg
	}
}

// publishDialog says what will be uploaded, and asks for the token.
type publishDialog struct {
	from    *shareDialog
	sending bool
	problem view.Sentence
}

func (a *App) openPublish(Event) {
	if d, ok := a.dialog.(*shareDialog); ok {
		a.dialog = &publishDialog{from: d}
	}
}

func (d *publishDialog) content(a *App) (title, body html.HTML) {
	row := func(name string, size int) html.HTML {
		return html.F(`<li><code>%v</code><span>%v</span></li>`, name, catalogue.Size(int64(size)))
	}
	rows := html.Each(a.work.Sources, func(_ int, s workspace.Source) html.HTML { return row(s.Path, len(s.Text)) }) +
		html.Each(a.work.Files, func(_ int, f workspace.File) html.HTML { return row(f.Path, len(f.Data)) })
	button := "publish.button"
	if d.sending {
		button = "publish.sending"
	}
	return a.t("publish"), html.F(`<div class="body"><p>%v</p><ul class="uploads" tabindex="0" aria-label="%v">%v</ul>`+
		`<label class="field"><span>%v</span><input name="token" type="password" value="%v" autocomplete="off" autofocus></label></div>%v`,
		a.t("publish.what", "server", d.from.address, "size", itoa(len(d.from.packed))), a.text("publish.files"), rows,
		a.t("publish.token"), a.sharing.token, a.formFoot(d.problem, button))
}

func (d *publishDialog) submit(a *App, fields map[string]string) {
	token := strings.TrimSpace(fields["token"])
	if d.sending {
		return
	} else if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) { // no header could carry it
		d.problem = view.Say("publish.wrong-token")
		return
	}
	d.sending, d.problem = true, view.Sentence{}
	a.platform.Fetch("api/shares", token, d.from.packed, func(status int, key []byte) {
		defer a.draw()
		d.sending = false
		if status != statusCreated {
			d.problem = publishProblem(status)
		} else if a.sharing.token = token; a.dialog == d {
			a.dialog = shortLinkDialog{d.from.address + shortLink + string(key)}
		}
	})
}

func publishProblem(status int) view.Sentence {
	switch status {
	case 0:
		return view.Say("publish.unreachable")
	case statusUnauthorized:
		return view.Say("publish.wrong-token")
	case statusForbidden:
		return view.Say("share.short.off")
	case statusTooLarge:
		return view.Say("share.too-large")
	}
	return view.Say("publish.failed", "status", itoa(status))
}

// shortLinkDialog shows a short link large enough for the back of a room.
type shortLinkDialog struct{ link string }

func (d shortLinkDialog) content(a *App) (title, body html.HTML) {
	query := strings.NewReplacer("%", "%25", "#", "%23", "&", "%26", "+", "%2B", ";", "%3B").Replace(d.link)
	return a.t("share.short"), html.F(`<div class="body short-link"><img src="api/qr.svg?text=%v" alt="%v"><code id="short-link">%v</code>%v</div>`,
		query, a.text("publish.code"), d.link, html.If(isLocal(d.link), html.F(`<p class="note">%v</p>`, a.t("publish.local"))))
}
