package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"sort"
)

// A source is a parsed file and the text to insert in it. No insertion has a line break, so lines keep their numbers.
type source struct {
	text       []byte
	tree       *ast.File
	file       *token.File
	insertions []insertion
}

type insertion struct {
	offset int
	text   string
}

func parse(path string) (*source, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, path, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	return &source{text: text, tree: tree, file: files.File(tree.Pos())}, nil
}

// line pays no heed to //line directives.
func (s *source) line(position token.Pos) int {
	return s.file.PositionFor(position, false).Line
}

func (s *source) insert(position token.Pos, text string) {
	s.insertions = append(s.insertions, insertion{s.file.Offset(position), text})
}

func (s *source) edited() (text []byte) {
	sort.SliceStable(s.insertions, func(a, b int) bool { return s.insertions[a].offset < s.insertions[b].offset })
	done := 0
	for _, next := range s.insertions {
		text = append(append(text, s.text[done:next.offset]...), next.text...)
		done = next.offset
	}
	return append(text, s.text[done:]...)
}
