package ui

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
)

// languageTags gives each catalogue's tag for the lang attribute.
var languageTags = map[string]string{"en": "en", "zh": "zh-Hans"}

// chooseLanguage takes the address's language, or else the one chosen before, or else the browser's.
func chooseLanguage(launch Launch, chosen string) string {
	for _, tag := range slices.Concat([]string{launch.Query["lang"], chosen}, launch.Languages) {
		if language, _, _ := strings.Cut(strings.ToLower(tag), "-"); languageTags[language] != "" {
			return language
		}
	}
	return "en"
}

func (a *App) speak(language string) { a.language, a.say = language, catalogue.Load(language) }

func (a *App) setLanguage(e Event) {
	a.speak(e.Arg)
	a.platform.SetPreference("language", e.Arg)
	a.platform.SetQuery(map[string]string{"lang": ""})
}

func (a *App) togglePresenting(Event) {
	a.presenting, a.blanked = !a.presenting, false
	a.platform.FullScreen(a.presenting)
}

const largestText = 3

// textSize is how many steps presenter mode's text is above its least size.
func (a *App) textSize() int64 {
	return max(0, min(atoi(a.platform.Preference("text-size")), largestText))
}

func (a *App) changeTextSize(e Event) {
	a.platform.SetPreference("text-size", itoa(max(0, min(a.textSize()+atoi(e.Arg), largestText))))
}

// teachingKey handles the keys of predict and presenter mode. A remote's blank button sends "." or "b".
func (a *App) teachingKey(name string) (action, arg string) {
	if held := a.quiz.held; held != nil {
		for _, choice := range held.Screen.Question.Choices {
			if choice == name || len(choice) > 1 && choice[0] > '9' && choice[:1] == name {
				return "answer", choice
			}
		}
	}
	switch {
	case name == "n":
		return "guide", itoa(a.guide.page + 1)
	case name == "p" || name == "Escape" && a.presenting:
		return "present", ""
	case !a.presenting:
	case name == "." || name == "b":
		return "blank", ""
	case name == "+" || name == "=":
		return "text-size", "1"
	case name == "-":
		return "text-size", "-1"
	}
	return "", ""
}

// teachingTools are the header's buttons for presenter mode and the language.
func (a *App) teachingTools() html.HTML {
	other, name := "zh", "中文"
	if a.language == "zh" {
		other, name = "en", "EN"
	}
	size := func(by, text, label string) html.HTML {
		return html.F(`<button data-do="text-size" data-arg="%v" title="%v">%v<span class="hidden">%v</span></button>`, by, a.text(label), text, a.t(label))
	}
	return html.If(a.presenting, size("-1", "A−", "present.smaller")+size("1", "A+", "present.larger")) +
		html.F(`<button data-do="present" aria-pressed="%v">%v</button><button data-do="language" data-arg="%v" lang="%v">%v</button>`,
			a.presenting, a.t("present"), other, languageTags[other], name)
}
