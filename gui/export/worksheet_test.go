package export

import (
	"fmt"
	"math/bits"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hanoi/engine"
	"hanoi/puzzle"
)

func sheetOf(t require.TestingT, request WorksheetRequest) Worksheet {
	sheet, err := request.Worksheet()
	require.NoError(t, err)
	return sheet
}

func TestPuzzlesDifferAndTakeTheCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.UintRange(1, 2047).Draw(t, "count")
		puzzles := rapid.IntRange(1, min(MaxPuzzles, 1<<bits.OnesCount(count))).Draw(t, "puzzles")
		goal := rapid.SampledFrom([]string{"A", "B", "C", "nearest"}).Draw(t, "goal")
		sheet := sheetOf(t, WorksheetRequest{Request: engine.Request{Count: fmt.Sprint(count), To: goal}, Puzzles: fmt.Sprint(puzzles)})
		starts := map[puzzle.Position]bool{}
		for _, solution := range sheet.Puzzles {
			start, peg, disks := solution.Start(), solution.Goal().Peg(1), bits.Len(count)
			if starts[start] = true; goal == "nearest" {
				require.Equal(t, start.NearestPeg(), peg)
				disks++
			} else {
				require.Equal(t, goal, peg.String())
			}
			require.EqualValues(t, count, start.Distance(peg))
			require.EqualValues(t, disks, start.Disks())
		}
		require.Len(t, starts, puzzles)
	})
}

func TestMoreDisksAreAddedOnlyAsNeeded(t *testing.T) {
	withDisks := map[puzzle.Disk]int{}
	for _, solution := range sheetOf(t, WorksheetRequest{}).Puzzles {
		withDisks[solution.Start().Disks()]++
		assert.EqualValues(t, 11, solution.Start().Distance(puzzle.C))
	}
	assert.Equal(t, map[puzzle.Disk]int{4: 8, 5: 8, 6: 8, 7: 6}, withDisks)
}

func TestGivenSizesHold(t *testing.T) {
	request := WorksheetRequest{Request: engine.Request{Count: "255", Sizes: "4,3,1"}, Puzzles: "5"}
	for _, solution := range sheetOf(t, request).Puzzles {
		assert.Equal(t, puzzle.Sizes{4, 3, 1}, solution.Start().Sizes())
	}
}

func TestThePrintedSeedMakesTheSameSheet(t *testing.T) {
	sheet := sheetOf(t, WorksheetRequest{})
	html := string(saved(t, sheet, "a.html"))
	assert.Contains(t, html, fmt.Sprintf("seed %d<", sheet.Seed))
	assert.Equal(t, html, string(saved(t, sheetOf(t, WorksheetRequest{Seed: fmt.Sprint(sheet.Seed)}), "a.html")))
	assert.NotEqual(t, sheetOf(t, WorksheetRequest{Seed: "1"}).Puzzles, sheetOf(t, WorksheetRequest{Seed: "2"}).Puzzles)
}

func TestSheetHasPicturesBlanksAndAKey(t *testing.T) {
	request := WorksheetRequest{Request: engine.Request{Count: "3"}, Puzzles: "4", Title: "<script>&"}
	html := string(saved(t, sheetOf(t, request), "a.html"))
	assert.Equal(t, 4, strings.Count(html, "<svg"))
	assert.Equal(t, 12, strings.Count(html, "<li>"))
	assert.Contains(t, html, "<code>AA</code></td><td>C</td><td>1\u00a0A→B, 2\u00a0A→C, 1\u00a0B→C</td>")
	assert.Contains(t, html, "&lt;script&gt;&amp;")
	assert.NotRegexp(t, `<script|src=|href=|url\(`, html)
}

func TestImpossibleSheetsAreRefused(t *testing.T) {
	for reason, request := range map[string]WorksheetRequest{
		"with 5 disks, only 8:":         {Request: engine.Request{Disks: "5"}},
		"with up to 12 disks, only 72:": {Puzzles: "73"},
		"with sizes 2,0,0, only 1:":     {Request: engine.Request{Count: "3", Sizes: "2,0,0"}},
		"would have 13 disks":           {Request: engine.Request{Count: "4096"}},
		"would have 64 disks":           {Request: engine.Request{Disks: "64"}},
		"not a mixed position":          {Request: engine.Request{To: "ABCA"}},
		"chooses its own starts":        {Request: engine.Request{From: "ABCA"}},
		"at least 1 move":               {Request: engine.Request{Count: "0"}},
		"from 1 to 500 puzzles":         {Puzzles: "501"},
		"(--seed)":                      {Seed: "x"},
		"120 characters":                {Title: strings.Repeat("é", 121)},
	} {
		_, err := request.Worksheet()
		assert.ErrorContains(t, err, reason)
	}
}

func BenchmarkWorksheetOf500Puzzles(b *testing.B) {
	for b.Loop() {
		saved(b, sheetOf(b, WorksheetRequest{Request: engine.Request{Count: "4095"}, Puzzles: "500"}), "a.html")
	}
}
