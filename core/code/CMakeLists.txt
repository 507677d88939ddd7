include(packages.cmake)

testloom_npm_package(runtime tree-sitter 0.25.1 07aeba8dd71630e7e72b2d4ca3bd2680c3471824100cc5ebff44e78a6ed0b6d3)
set(runtime ${runtime}/vendor/tree-sitter/lib)
add_library(tree_sitter STATIC ${runtime}/src/lib.c)
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)

testloom_grammar(python 0.25.0 63b76b3fa8181fd79eaad4abcdb21e2babcb504dbfc7710a89934fa456d26096)
testloom_grammar(ruby 0.23.1 1f0f0c100e31ddf650962ebb1f1fb8420bdbabccd49582f6e731ea7478db639d)
testloom_grammar(go 0.25.0 f7265544d6b297797dc3675c02b76fb182c177ce29fda10ac1f36e9ab33fd90e)
testloom_grammar(java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
testloom_grammar(cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
testloom_grammar(typescript 0.23.2 0fdf63c35930a75885145d75ee63cb879da2d49db9bfe454bd8e60b08ba778a1 typescript tsx)

testloom_layer(PUBLIC core_corpus tree_sitter PRIVATE grammar_python grammar_ruby grammar_go grammar_java grammar_cpp
    grammar_typescript)

testloom_npm_package(gherkin @cucumber/gherkin 43.1.0 0ac6fbe391a9be7ad7c76a690bd7e96d6357665fd35119542344bc7990022c97)
qt_add_resources(core_code gherkin PREFIX /gherkin BASE ${gherkin}/src FILES ${gherkin}/src/gherkin-languages.json)
