include(grammars.cmake)
find_library(TREE_SITTER_LIBRARY tree-sitter REQUIRED)

# Later releases use a parser interface that Debian 12's tree-sitter refuses.
testloom_grammar(python 0.23.6 aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a)
testloom_grammar(ruby 0.23.1 1f0f0c100e31ddf650962ebb1f1fb8420bdbabccd49582f6e731ea7478db639d)
testloom_grammar(go 0.23.4 8779d20d322b4319ad8c833ea72ecb6d109cf1fec8979bdcdb5315a2e511dd2c)
testloom_grammar(java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
testloom_grammar(cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
testloom_grammar(typescript 0.23.2 0fdf63c35930a75885145d75ee63cb879da2d49db9bfe454bd8e60b08ba778a1 typescript tsx)

testloom_layer(PUBLIC core_corpus PRIVATE grammar_python grammar_ruby grammar_go grammar_java grammar_cpp
    grammar_typescript ${TREE_SITTER_LIBRARY})
