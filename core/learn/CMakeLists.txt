find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_library(LIBSVM svm REQUIRED)

testloom_layer(PUBLIC core_base PRIVATE Eigen3::Eigen ${LIBSVM})
