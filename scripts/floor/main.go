// Floor is the cheapest animated Fyne window, which the benchmarks compare the app
// with: one moving square, or a still one with the argument "idle".
package main

import (
	"image/color"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	_ "hanoi/gui/quiet" // keeps Fyne's log out of the figures
)

func main() {
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	floor := app.NewWithID("app.hanoi.Floor")
	square := canvas.NewRectangle(color.Gray{Y: 128})
	square.Resize(fyne.NewSquareSize(20))
	if len(os.Args) == 1 {
		slide := fyne.NewAnimation(time.Second, func(done float32) { square.Move(fyne.NewPos(done*1000, 10)) })
		slide.Curve, slide.RepeatCount = fyne.AnimationLinear, fyne.AnimationRepeatForever
		floor.Lifecycle().SetOnStarted(slide.Start)
	}
	window := floor.NewWindow("floor")
	window.SetContent(container.NewWithoutLayout(square))
	window.Resize(fyne.NewSize(1280, 720))
	window.ShowAndRun()
}
