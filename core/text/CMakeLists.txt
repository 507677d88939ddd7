find_package(ICU REQUIRED COMPONENTS uc)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

set(TESTLOOM_WORDNET /usr/share/wordnet CACHE PATH "The folder of WordNet's database files")
set(TESTLOOM_JIEBA /usr/lib/python3/dist-packages/jieba/dict.txt CACHE FILEPATH "jieba's dictionary of Chinese words")

testloom_layer(PUBLIC core_base PRIVATE ICU::uc ${STEMMER_LIBRARY})
target_compile_definitions(core_text PRIVATE TESTLOOM_WORDNET="${TESTLOOM_WORDNET}" TESTLOOM_JIEBA="${TESTLOOM_JIEBA}")
testloom_resources(core_text ${PROJECT_SOURCE_DIR}/resources/lexicon)
