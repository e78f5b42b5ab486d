package ui

import "github.com/mrplay/mrplay/internal/view"

// actions are what elements can name in data-do.
var actions = map[string]func(*App, Event){
	"menu":    (*App).toggleMenu,
	"dismiss": (*App).dismiss,
	"close":   func(a *App, _ Event) { a.dialog = nil },
	"submit":  (*App).submit,
	"theme":   func(a *App, e Event) { a.platform.SetPreference("theme", e.Arg) },
	"tab":     func(a *App, e Event) { a.tab = e.Arg },
	"help":    func(a *App, _ Event) { a.dialog = helpDialog{} },

	"language":    (*App).setLanguage,
	"present":     (*App).togglePresenting,
	"text-size":   (*App).changeTextSize,
	"blank":       func(a *App, _ Event) { a.blanked = !a.blanked },
	"predict":     func(a *App, _ Event) { a.reveal(); a.quiz = quiz{on: !a.quiz.on} },
	"answer":      (*App).answer,
	"guide":       (*App).turnGuide,
	"guide-hide":  func(a *App, _ Event) { a.guide.hidden = !a.guide.hidden },
	"check-task":  (*App).checkTask,
	"show-answer": (*App).showAnswer,
	"hint":        (*App).goToHint,
	"more-hints":  (*App).moreHints,

	"move":    func(a *App, e Event) { a.play.on = false; a.move(view.Move(e.Arg)) },
	"seek":    (*App).seek,
	"address": (*App).goToAddress,
	"phase":   (*App).goToPhase,
	"level":   (*App).setLevel,
	"play":    (*App).togglePlay,
	"speed":   (*App).setSpeed,
	"expand":  (*App).toggleVariable,
	"frame":   (*App).selectFrame,
	"splits":  (*App).pageSplits,
	"stop":    (*App).stop,
	"run":     func(a *App, _ Event) { a.rerun() },

	"break":       (*App).toggleLayerBreakpoint,
	"breakpoints": func(a *App, _ Event) { a.dialog = breakpointsDialog{} },
	"unbreak":     (*App).removeBreakpoint,
	"condition":   (*App).setCondition,

	"job":      (*App).setJob,
	"reducers": (*App).setReducers,
	"driver":   (*App).setDriver,
	"settings": func(a *App, _ Event) { a.dialog = &settingsDialog{} },

	"pick":        func(a *App, e Event) { a.platform.Pick(e.Arg == "folder") },
	"files":       func(a *App, e Event) { a.dialog = filesDialog{first: atoi(e.Arg)} },
	"new-file":    func(a *App, _ Event) { a.dialog = &editDialog{} },
	"edit-file":   (*App).editFile,
	"remove-file": (*App).removeFile,
	"clear-files": (*App).clearFiles,
	"convert":     (*App).convertFile,
	"samples":     (*App).restoreSamples,
	"undo":        (*App).undoLast,

	"view":      (*App).viewFile,
	"view-mode": (*App).viewMode,
	"view-page": (*App).viewPage,
	"download":  (*App).download,
	"browse":    (*App).browse,
	"lineage":   (*App).lineage,

	"source":        (*App).showSource,
	"new-source":    func(a *App, _ Event) { a.dialog = &newSourceDialog{} },
	"remove-source": (*App).removeSource,
	"wide-code":     func(a *App, e Event) { a.platform.SetPreference("wide-code", e.Arg) },
	"redecode":      (*App).redecode,

	"lesson": func(a *App, e Event) { a.switchTo(e.Value) },
	"reset":  (*App).resetLesson,
	"forget": func(a *App, _ Event) { a.dialog = forgetDialog{} },
	"save":   (*App).saveFile,

	"share":       (*App).openShare,
	"copy":        (*App).copyField,
	"publish":     (*App).openPublish,
	"export":      (*App).openExport,
	"leave-frame": (*App).leaveFrame,
}

// Key is a key press. Editing says that the focus is in the editor or a field.
type Key struct {
	Name             string // as KeyboardEvent.key gives it
	Shift, Ctrl, Alt bool
	Editing          bool
}

var (
	plainKeys = map[string]view.Move{
		"ArrowRight": view.Step, "PageDown": view.Step, "ArrowLeft": view.Back, "PageUp": view.Back,
		"ArrowDown": view.Over, "ArrowUp": view.Out, "Home": view.First, "End": view.Last,
	}
	eclipseKeys = map[string]view.Move{"F6": view.Over, "F7": view.Out, "F8": view.Continue}
)

// Press handles a key, and reports whether it meant anything.
func (a *App) Press(key Key) bool {
	action, arg := a.actionOf(key)
	if action != "" {
		a.Do(action, Event{Arg: arg})
	}
	return action != ""
}

func (a *App) actionOf(key Key) (action, arg string) {
	switch {
	case a.dialog != nil || key.Alt:
	case key.Ctrl && key.Name == "Enter":
		return "run", ""
	case key.Shift && key.Name == "F8":
		return "move", string(view.ContinueBack)
	case eclipseKeys[key.Name] != "":
		return "move", string(eclipseKeys[key.Name])
	case key.Name == "Escape" && a.menu != "":
		return "menu", a.menu
	case key.Editing:
	case key.Ctrl && key.Name == "z":
		return "undo", ""
	case key.Ctrl:
	case plainKeys[key.Name] != "":
		return "move", string(plainKeys[key.Name])
	case key.Name == " ":
		return "play", ""
	case key.Name == "?":
		return "help", ""
	default:
		return a.teachingKey(key.Name)
	}
	return "", ""
}

func (a *App) toggleMenu(e Event) {
	if a.menu == e.Arg {
		a.menu = ""
	} else {
		a.menu = e.Arg
	}
}
