#include "core/learn/classifier.h"

#include <libsvm/svm.h>

#include <memory>
#include <mutex>

namespace tl {
namespace {

using SvmRow = std::vector<svm_node>;

constexpr double cacheMegabytes = 100;
constexpr double stoppingTolerance = 1e-3;

SvmRow svmRow(const DenseMatrix& features, std::size_t row)
{
    SvmRow nodes;
    for (std::size_t column = 0; column < features.columns(); ++column) {
        if (features.at(row, column) != 0)
            nodes.push_back({static_cast<int>(column + 1), features.at(row, column)});
    }
    nodes.push_back({-1, 0});
    return nodes;
}

double gammaFor(const std::vector<svm_node*>& rows, std::size_t columns)
{
    double sum = 0;
    double squares = 0;
    for (const svm_node* node : rows) {
        for (; node->index > 0; ++node) {
            sum += node->value;
            squares += node->value * node->value;
        }
    }
    const auto cells = static_cast<double>(rows.size() * columns);
    const double variance = cells > 0 ? squares / cells - (sum / cells) * (sum / cells) : 0;
    return variance > 0 ? 1 / (variance * static_cast<double>(columns)) : 1;
}

Labels askSvm(std::vector<SvmRow>& rows, std::size_t columns, const Labels& labels, const TrainingSplit& split)
{
    std::vector<svm_node*> samples;
    std::vector<double> targets;
    for (const std::uint32_t row : split.training) {
        samples.push_back(rows[row].data());
        targets.push_back(labels[row] ? 1 : -1);
    }
    const svm_problem problem{static_cast<int>(samples.size()), targets.data(), samples.data()};

    svm_parameter parameters = {};
    parameters.svm_type = C_SVC;
    parameters.kernel_type = RBF;
    parameters.gamma = gammaFor(samples, columns);
    parameters.C = 1;
    parameters.cache_size = cacheMegabytes;
    parameters.eps = stoppingTolerance;
    parameters.shrinking = 1;

    const auto destroy = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(destroy)> model(svm_train(&problem, &parameters), destroy);
    Labels answers;
    for (const std::uint32_t row : split.asked)
        answers.push_back(svm_predict(model.get(), rows[row].data()) > 0);
    return answers;
}

} // namespace

Classifier svmClassifier(const DenseMatrix& features, const Labels& labels)
{
    // Left alone, libsvm logs to standard output.
    static std::once_flag silenced;
    std::call_once(silenced, svm_set_print_string_function, [](const char*) {});

    const auto rows = std::make_shared<std::vector<SvmRow>>();
    for (std::size_t row = 0; row < features.rows(); ++row)
        rows->push_back(svmRow(features, row));
    return [rows, columns = features.columns(), &labels](const TrainingSplit& split, const Progress& progress) {
        progress.check();
        return askSvm(*rows, columns, labels, split);
    };
}

} // namespace tl
