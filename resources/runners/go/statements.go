package main

import (
	"fmt"
	"go/ast"
	"go/token"
)

// A probe stands for lines that run together.
type probe struct {
	File  string `json:"file"`
	Lines []int  `json:"lines"`
}

// An instrumenter puts probes in one file, and numbers them after those that its package has already.
type instrumenter struct {
	*source
	probes []probe
}

func instrument(code *source, probes []probe) []probe {
	in := instrumenter{code, probes}
	ast.Inspect(code.tree, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BlockStmt:
			in.statements(node.List)
		case *ast.IfStmt:
			if next, ok := node.Else.(*ast.IfStmt); ok {
				in.insert(next.Pos(), "{"+in.newProbe(next)+";")
				in.insert(next.End(), "}")
			}
		case *ast.ForStmt:
			if node.Cond == nil {
				in.insert(node.Body.Lbrace+1, "_testloomKeepMarks();")
			}
		case *ast.SwitchStmt:
			in.cases(node.Body, node.Tag == nil)
		case *ast.TypeSwitchStmt:
			in.cases(node.Body, false)
		case *ast.CaseClause:
			in.statements(node.Body)
		case *ast.CommClause:
			if node.Comm != nil {
				in.insert(node.Colon+1, in.newProbe(node.Comm)+";")
			}
			in.statements(node.Body)
		}
		return true
	})
	return in.probes
}

// cases counts a condition when it is evaluated, and a value or a type when it matches.
func (in *instrumenter) cases(body *ast.BlockStmt, areConditions bool) {
	for _, statement := range body.List {
		clause := statement.(*ast.CaseClause)
		for index, value := range clause.List {
			if areConditions {
				in.insert(value.Pos(), in.newProbe(value)+" && (")
				in.insert(value.End(), ")")
			} else if index == 0 {
				in.insert(clause.Colon+1, in.newProbe(value)+";")
			} else {
				in.addLines(value)
			}
		}
	}
}

func (in *instrumenter) statements(list []ast.Stmt) {
	sharesProbe := false
	for _, statement := range list {
		switch statement.(type) {
		case *ast.CaseClause, *ast.CommClause, *ast.EmptyStmt, *ast.BlockStmt:
			sharesProbe = false
			continue
		case *ast.LabeledStmt:
			sharesProbe = false
			statement = behindLabels(statement)
		}
		if sharesProbe {
			in.addLines(statement)
		} else {
			in.insert(statement.Pos(), in.newProbe(statement)+";")
		}
		sharesProbe = goesOn(statement)
	}
}

// behindLabels lets a goto reach the probe. A label that break or continue may name has to stay with its statement.
func behindLabels(statement ast.Stmt) ast.Stmt {
	labeled, ok := statement.(*ast.LabeledStmt)
	if !ok {
		return statement
	}
	switch labeled.Stmt.(type) {
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt, *ast.EmptyStmt:
		return labeled
	}
	return behindLabels(labeled.Stmt)
}

// goesOn tells whether the next statement is sure to run, but for a nil pointer.
func goesOn(statement ast.Stmt) bool {
	switch statement.(type) {
	case *ast.AssignStmt, *ast.IncDecStmt, *ast.DeclStmt:
	default:
		return false
	}
	isSure := true
	ast.Inspect(statement, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.TypeAssertExpr:
			isSure = false
		case *ast.UnaryExpr:
			isSure = isSure && node.Op != token.ARROW
		case *ast.BinaryExpr:
			isSure = isSure && node.Op != token.QUO && node.Op != token.REM
		}
		return isSure
	})
	return isSure
}

// newProbe returns the call that marks it.
func (in *instrumenter) newProbe(node ast.Node) string {
	in.probes = append(in.probes, probe{File: in.file.Name(), Lines: []int{}})
	in.addLines(node)
	return fmt.Sprintf(" _testloomHit(%d)", len(in.probes)-1)
}

// addLines gives the last probe the lines of a node, less those of the blocks in it.
func (in *instrumenter) addLines(root ast.Node) {
	last := &in.probes[len(in.probes)-1]
	var otherwise ast.Node
	ast.Inspect(root, func(node ast.Node) bool {
		if _, isBlock := node.(*ast.BlockStmt); isBlock || node == nil || node == otherwise {
			return false
		}
		if choice, ok := node.(*ast.IfStmt); ok {
			otherwise = choice.Else
		}
		if line := in.line(node.Pos()); len(last.Lines) == 0 || line > last.Lines[len(last.Lines)-1] {
			last.Lines = append(last.Lines, line)
		}
		return true
	})
}
