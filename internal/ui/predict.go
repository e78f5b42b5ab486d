package ui

import (
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
)

// quiz is predict mode. A step that reveals something is held back until the user has guessed it.
type quiz struct {
	on           bool
	held         *protocol.Reply
	verdict      view.Sentence // on the guess about the step that is shown
	right        bool
	score, asked int
}

func (a *App) showOrAsk(reply protocol.Reply) {
	a.reveal()
	if a.quiz.on && reply.Screen != nil && reply.Screen.Question != nil {
		a.quiz.held = &reply
	} else {
		a.show(reply)
	}
}

// reveal shows the step that was held back, if there is one.
func (a *App) reveal() {
	if a.quiz.held != nil {
		a.show(*a.quiz.held)
	}
}

func (a *App) answer(e Event) {
	if a.quiz.held == nil {
		return
	}
	question := a.quiz.held.Screen.Question
	a.reveal()
	a.quiz.asked++
	if a.quiz.verdict, a.quiz.right = question.Reveal, e.Arg == question.Answer; a.quiz.right {
		a.quiz.score++
	}
}

func (a *App) question() html.HTML {
	question := a.quiz.held.Screen.Question
	return html.F(`<span class="question" data-testid="question"><span>%v</span>%v</span>`, a.say.HTML(question.Ask),
		html.Each(question.Choices, func(_ int, choice string) html.HTML {
			return html.F(`<button data-do="answer" data-arg="%v">%v</button>`, choice, choice)
		}))
}

func (a *App) quizVerdict() html.HTML {
	if a.quiz.verdict.ID == "" {
		return ""
	}
	word := "predict.wrong"
	if a.quiz.right {
		word = "predict.right"
	}
	return html.F(`<span class="verdict%v" data-testid="prediction" data-right="%v"><b>%v</b> %v</span> `,
		html.If(a.quiz.right, " right"), a.quiz.right, a.t(word), a.say.HTML(a.quiz.verdict))
}

func (a *App) quizButton() html.HTML {
	return html.F(`<label title="%v"><input id="predict" type="checkbox" data-do="predict" aria-label="%v"%v> <span>%v</span>%v</label>`,
		a.text("predict.title"), a.text("predict"), html.If(a.quiz.on, " checked"), a.t("predict"),
		html.If(a.quiz.asked > 0, html.F(` <b>%v/%v</b>`, a.quiz.score, a.quiz.asked)))
}
