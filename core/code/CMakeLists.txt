include(grammars.cmake)
find_library(TREE_SITTER_LIBRARY tree-sitter REQUIRED)

# Later releases use a parser interface that Debian 12's tree-sitter refuses.
testloom_grammar(python 0.23.6 aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a)
testloom_grammar(ruby 0.23.1 1f0f0c100e31ddf650962ebb1f1fb8420bdbabccd49582f6e731ea7478db639d)
testloom_grammar(go 0.23.4 8779d20d322b4319ad8c833ea72ecb6d109cf1fec8979bdcdb5315a2e511dd2c)

testloom_layer(PUBLIC core_corpus PRIVATE grammar_python grammar_ruby grammar_go ${TREE_SITTER_LIBRARY})
