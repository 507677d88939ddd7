find_package(ICU REQUIRED COMPONENTS uc i18n)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

testloom_layer(PUBLIC core_base PRIVATE ICU::uc ICU::i18n ${STEMMER_LIBRARY})
testloom_resources(core_text ${PROJECT_SOURCE_DIR}/resources/lexicon)

# These files name the word classes of one language without a prefix, and the two languages share such names.
set_source_files_properties(chinese_tagger.cpp chinese_words.cpp english_clauses.cpp english_tagger.cpp
    english_words.cpp tagged_words.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
