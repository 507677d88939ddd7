<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1默认：%2。</translation>
    </message>
    <message>
        <source>Usage: testloom-cli %1 %2 [options]</source>
        <translation>用法：testloom-cli %1 %2 [选项]</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>需要 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;; expected %2.</source>
        <translation>多余的参数“%1”；需要 %2。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 只接受 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>pending, in force</source>
        <translation>待审，已生效</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>互信息</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频次</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Occurrences: %1</source>
        <translation>出现次数：%1</translation>
    </message>
    <message>
        <source>Spellings: %1</source>
        <translation>写法：%1</translation>
    </message>
    <message>
        <source>Synonyms that WordNet suggests: %1</source>
        <translation>WordNet 建议的同义词：%1</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>List only the first N. Without it a table has %1, and JSON has all.</source>
        <translation>只列出前 N 个。不指定时，表格列出 %1 个，JSON 列出全部。</translation>
    </message>
    <message>
        <source>List only terms that are pending, accepted, rejected or added.</source>
        <translation>只列出状态为 pending、accepted、rejected 或 added 的术语。</translation>
    </message>
    <message>
        <source>Show one term&apos;s spellings, contexts and suggested synonyms.</source>
        <translation>显示一个术语的写法、上下文和建议的同义词。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 terms; --top lists more.</source>
        <translation>这是 %2 个术语中的前 %1 个；用 --top 可列出更多。</translation>
    </message>
    <message>
        <source>List the candidate terms, best first.</source>
        <translation>列出候选术语，最好的在前。</translation>
    </message>
    <message>
        <source>Accuracy of the first ten results</source>
        <translation>前十个结果的准确度</translation>
    </message>
    <message>
        <source>Ranker</source>
        <translation>排序器</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Differences: p of the Wilcoxon signed-rank test</source>
        <translation>差异：Wilcoxon 符号秩检验的 p 值</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Milliseconds a query, and Spearman&apos;s ρ against its number of concepts</source>
        <translation>每次查询的毫秒数，及其与概念数的 Spearman ρ</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Meta-path strategies</source>
        <translation>元路径策略</translation>
    </message>
    <message>
        <source>Meta-paths</source>
        <translation>元路径</translation>
    </message>
    <message>
        <source>p against all</source>
        <translation>与全部路径相比的 p 值</translation>
    </message>
    <message>
        <source>With only the most frequent concepts</source>
        <translation>只用最高频的概念</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>概念</translation>
    </message>
    <message>
        <source>Steps that it gets most wrong</source>
        <translation>错得最多的步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>JSON Lines of steps and their functions. Without it, a quarter of the history&apos;s test files are held out.</source>
        <translation>包含步骤及其函数的 JSON Lines 文件。不指定时，留出历史中四分之一的测试文件。</translation>
    </message>
    <message>
        <source>--queries needs a file name.</source>
        <translation>--queries 需要文件名。</translation>
    </message>
    <message>
        <source>Measure how well the rankers recommend on this project.</source>
        <translation>衡量各排序器在本项目上的推荐效果。</translation>
    </message>
    <message>
        <source>Export functions, history or concepts, not &apos;%1&apos;.</source>
        <translation>只能导出 functions、history 或 concepts，而不是“%1”。</translation>
    </message>
    <message>
        <source>Write the functions or the history as JSON Lines, or the review as CSV.</source>
        <translation>把函数或历史写成 JSON Lines，或把审核结果写成 CSV。</translation>
    </message>
    <message>
        <source>No function, step or concept is called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的函数、步骤或概念。</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Print the whole graph as GraphML.</source>
        <translation>以 GraphML 输出整个图谱。</translation>
    </message>
    <message>
        <source>Print only the edges of this concept, function or step.</source>
        <translation>只输出此概念、函数或步骤的边。</translation>
    </message>
    <message>
        <source>Give each edge&apos;s rule and sentence.</source>
        <translation>给出每条边的规则和句子。</translation>
    </message>
    <message>
        <source>--graphml prints the whole graph, and takes neither --node nor --reasons.</source>
        <translation>--graphml 输出整个图谱，不能与 --node 或 --reasons 同用。</translation>
    </message>
    <message>
        <source>Print the knowledge graph.</source>
        <translation>输出知识图谱。</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Read the paths as one of: %1.</source>
        <translation>把这些路径按以下类型之一读取：%1。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The encoding of text that is not UTF-8, such as GB18030.</source>
        <translation>非 UTF-8 文本的编码，例如 GB18030。</translation>
    </message>
    <message>
        <source>A call that begins a step. May be repeated.</source>
        <translation>标志步骤开始的调用。可重复指定。</translation>
    </message>
    <message>
        <source>GLOB</source>
        <translation>通配式</translation>
    </message>
    <message>
        <source>Paths or functions to leave out. May be repeated.</source>
        <translation>要排除的路径或函数。可重复指定。</translation>
    </message>
    <message>
        <source>FIELD=COLUMN</source>
        <translation>字段=列</translation>
    </message>
    <message>
        <source>A table&apos;s column for a field, by title or number, as in step=Action. May be repeated.</source>
        <translation>字段对应的表格列，用标题或序号指定，如 step=Action。可重复指定。</translation>
    </message>
    <message>
        <source>The one worksheet to read.</source>
        <translation>只读取这一张工作表。</translation>
    </message>
    <message>
        <source>Forget the options that were saved with these paths.</source>
        <translation>忘掉随这些路径保存的选项。</translation>
    </message>
    <message>
        <source>--column takes FIELD=COLUMN, as in step=Action.</source>
        <translation>--column 的格式为 字段=列，如 step=Action。</translation>
    </message>
    <message>
        <source>%1 may mark steps, as in “%2” (uses: %3). To read it so, add --step-marker %1</source>
        <translation>%1 可能是步骤标记，如“%2”（使用 %3 次）。若要这样读取，请加上 --step-marker %1</translation>
    </message>
    <message>
        <source>There are %1 warnings in all. --json lists them.</source>
        <translation>共有 %1 条警告。--json 可列出全部。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>PROJECT PATH…</source>
        <translation>项目 路径…</translation>
    </message>
    <message>
        <source>Read test code, documents, tables and coverage into a project.</source>
        <translation>把测试代码、文档、表格和覆盖率读入项目。</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Distinct steps</source>
        <translation>不同的步骤</translation>
    </message>
    <message>
        <source>Steps in the history</source>
        <translation>历史中的步骤</translation>
    </message>
    <message>
        <source>Candidate terms</source>
        <translation>候选术语</translation>
    </message>
    <message>
        <source>Concepts in force</source>
        <translation>生效的概念</translation>
    </message>
    <message>
        <source>Concepts awaiting review</source>
        <translation>待审核的概念</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>边：%1</translation>
    </message>
    <message>
        <source>Count what a project holds.</source>
        <translation>统计项目的内容。</translation>
    </message>
    <message>
        <source>The run has no test called &apos;%1&apos;.</source>
        <translation>本次运行中没有名为“%1”的测试。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not pass, so it cannot be CC.</source>
        <translation>“%1”没有通过，因此不可能是偶然正确。</translation>
    </message>
    <message>
        <source>There is no group %1: the failing tests make %2.</source>
        <translation>没有第 %1 组：失败的测试共分为 %2 组。</translation>
    </message>
    <message>
        <source>The faulty line %1:%2 is not ranked: no test runs it, or it is test code.</source>
        <translation>缺陷行 %1:%2 不在排名中：没有测试执行它，或它是测试代码。</translation>
    </message>
    <message>
        <source>--compare needs a faulty line: give one with --faulty.</source>
        <translation>--compare 需要缺陷行：请用 --faulty 指定。</translation>
    </message>
    <message>
        <source>This coverage names no functions. Rank by line or by file.</source>
        <translation>这份覆盖率没有函数名。请按行或按文件排名。</translation>
    </message>
    <message>
        <source>Rank suspicious lines, and find coincidentally correct tests.</source>
        <translation>对可疑代码行排名，并找出偶然正确的测试。</translation>
    </message>
    <message>
        <source>A file or folder of test outcomes. May be repeated.</source>
        <translation>测试结果的文件或文件夹。可重复指定。</translation>
    </message>
    <message>
        <source>Of a project, the run to use instead of the latest.</source>
        <translation>使用项目中的这次运行，而不是最近一次。</translation>
    </message>
    <message>
        <source>The local folder of the sources.</source>
        <translation>源代码所在的本地文件夹。</translation>
    </message>
    <message>
        <source>The encoding of tables that are not UTF-8.</source>
        <translation>非 UTF-8 表格的编码。</translation>
    </message>
    <message>
        <source>Leave out what pytest&apos;s fixtures ran.</source>
        <translation>排除 pytest 夹具执行的内容。</translation>
    </message>
    <message>
        <source>Localize for this failing test only. May be repeated.</source>
        <translation>只针对这个失败的测试定位。可重复指定。</translation>
    </message>
    <message>
        <source>Localize for this group of failing tests only.</source>
        <translation>只针对这一组失败的测试定位。</translation>
    </message>
    <message>
        <source>Rank the lines of test code too.</source>
        <translation>测试代码的行也参与排名。</translation>
    </message>
    <message>
        <source>What the paths of test code match.</source>
        <translation>测试代码的路径所匹配的模式。</translation>
    </message>
    <message>
        <source>A faulty line, to measure the cost. May be repeated.</source>
        <translation>缺陷行，用于衡量代价。可重复指定。</translation>
    </message>
    <message>
        <source>A line that is not the fault. May be repeated.</source>
        <translation>不是缺陷的行。可重复指定。</translation>
    </message>
    <message>
        <source>A passing test that is CC. May be repeated.</source>
        <translation>属于偶然正确的通过测试。可重复指定。</translation>
    </message>
    <message>
        <source>A passing test that is not CC. May be repeated.</source>
        <translation>不属于偶然正确的通过测试。可重复指定。</translation>
    </message>
    <message>
        <source>How lines are scored: %1.</source>
        <translation>代码行的评分方式：%1。</translation>
    </message>
    <message>
        <source>How coincidentally correct (CC) tests are found: %1.</source>
        <translation>查找偶然正确（CC）测试的方式：%1。</translation>
    </message>
    <message>
        <source>What becomes of CC tests: %1.</source>
        <translation>如何处理偶然正确的测试：%1。</translation>
    </message>
    <message>
        <source>What the ensembles keep three fifths of: %1.</source>
        <translation>集成模型保留五分之三的对象：%1。</translation>
    </message>
    <message>
        <source>The ensembles&apos; features: lines (1), pairs (2) or triples (3).</source>
        <translation>集成模型的特征：单行（1）、两行组合（2）或三行组合（3）。</translation>
    </message>
    <message>
        <source>The passing tests that an ensemble judges at a time (K).</source>
        <translation>集成模型每次判定的通过测试数（K）。</translation>
    </message>
    <message>
        <source>The models that vote on each test (p).</source>
        <translation>对每个测试投票的模型数（p）。</translation>
    </message>
    <message>
        <source>The trees of a forest.</source>
        <translation>每个森林的树数。</translation>
    </message>
    <message>
        <source>The seed of all randomness.</source>
        <translation>所有随机过程的种子。</translation>
    </message>
    <message>
        <source>The threads to use; 0 is one a core.</source>
        <translation>使用的线程数；0 表示每个核心一个。</translation>
    </message>
    <message>
        <source>What is ranked: %1.</source>
        <translation>排名对象：%1。</translation>
    </message>
    <message>
        <source>List only the best N. The table has 20, and JSON all.</source>
        <translation>只列出最好的 N 个。表格默认 20 个，JSON 为全部。</translation>
    </message>
    <message>
        <source>List only lines that a failure&apos;s stack trace names.</source>
        <translation>只列出失败堆栈中出现的行。</translation>
    </message>
    <message>
        <source>List only lines changed since a git revision.</source>
        <translation>只列出自某个 git 版本以来改动的行。</translation>
    </message>
    <message>
        <source>Say why this test has its verdict. May be repeated.</source>
        <translation>说明此测试为何得到该判定。可重复指定。</translation>
    </message>
    <message>
        <source>With faulty lines, give the cost of every detector and feature set.</source>
        <translation>给定缺陷行时，列出每种检测器和特征集的代价。</translation>
    </message>
    <message>
        <source>Print a report: %1.</source>
        <translation>输出报告：%1。</translation>
    </message>
    <message>
        <source>Save the report, in the format of the file&apos;s extension.</source>
        <translation>保存报告，格式由文件扩展名决定。</translation>
    </message>
    <message>
        <source>Give either --group or --failing.</source>
        <translation>--group 和 --failing 只能指定一个。</translation>
    </message>
    <message>
        <source>--output needs --format, or one of these extensions: %1.</source>
        <translation>--output 需要 --format，或以下扩展名之一：%1。</translation>
    </message>
    <message>
        <source>--%1 takes FILE:LINE, not &apos;%2&apos;.</source>
        <translation>--%1 的格式为 文件:行号，而不是“%2”。</translation>
    </message>
    <message>
        <source>No ranked line passes the filter.</source>
        <translation>排名中没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Groups of failing tests (choose one with --group):</source>
        <translation>失败测试的分组（用 --group 选择一组）：</translation>
    </message>
    <message>
        <source>… and %1 more, which --top or --json lists.</source>
        <translation>……另有 %1 个，可用 --top 或 --json 列出。</translation>
    </message>
    <message>
        <source>Original %1, flip all %2, trim all %3.</source>
        <translation>原始 %1，全部翻转 %2，全部剔除 %3。</translation>
    </message>
    <message>
        <source>--compare gives this for every detector and feature set.</source>
        <translation>--compare 可列出每种检测器和特征集的这些数据。</translation>
    </message>
    <message>
        <source>Usage: testloom-cli COMMAND [ARGUMENTS]</source>
        <translation>用法：testloom-cli 命令 [参数]</translation>
    </message>
    <message>
        <source>&apos;testloom-cli COMMAND --help&apos; lists a command&apos;s options.</source>
        <translation>“testloom-cli 命令 --help”可列出该命令的选项。</translation>
    </message>
    <message>
        <source>Unknown command &apos;%1&apos;.</source>
        <translation>未知命令“%1”。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>%1
See &apos;testloom-cli %2 --help&apos;.</source>
        <translation>%1
参见“testloom-cli %2 --help”。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Answer each line of a JSON Lines file with a &apos;step&apos; field.</source>
        <translation>逐行回答带有“step”字段的 JSON Lines 文件。</translation>
    </message>
    <message>
        <source>With --case, print only the script.</source>
        <translation>与 --case 同用时，只输出脚本。</translation>
    </message>
    <message>
        <source>How to rank: %1.</source>
        <translation>排序方式：%1。</translation>
    </message>
    <message>
        <source>List at most N functions.</source>
        <translation>最多列出 N 个函数。</translation>
    </message>
    <message>
        <source>List each function&apos;s N strongest paths.</source>
        <translation>列出每个函数最强的 N 条路径。</translation>
    </message>
    <message>
        <source>Follow only these of description, parameter and history, separated by commas.</source>
        <translation>只沿 description、parameter、history 中指定的几种路径查找，用逗号分隔。</translation>
    </message>
    <message>
        <source>First record in the history that STEP uses this function. May be repeated.</source>
        <translation>先在历史中记录该步骤使用此函数。可重复指定。</translation>
    </message>
    <message>
        <source>Give either a step in quotes, --batch FILE or --case FILE.</source>
        <translation>请指定加引号的步骤、--batch 文件或 --case 文件之一。</translation>
    </message>
    <message>
        <source>--use needs a step.</source>
        <translation>--use 需要一个步骤。</translation>
    </message>
    <message>
        <source>--script needs --case.</source>
        <translation>--script 需要 --case。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no meta-path: choose from description, parameter and history.</source>
        <translation>“%1”不是元路径：请从 description、parameter 和 history 中选择。</translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation>步骤：%1</translation>
    </message>
    <message>
        <source>Concepts: %1</source>
        <translation>概念：%1</translation>
    </message>
    <message>
        <source>Why the first: %1</source>
        <translation>排第一的原因：%1</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>The project has no test functions yet: import some.</source>
        <translation>项目中还没有测试函数：请先导入。</translation>
    </message>
    <message>
        <source>Recommend test functions for a step, or for a whole test case.</source>
        <translation>为一个步骤或整个测试用例推荐测试函数。</translation>
    </message>
    <message>
        <source>The recording was interrupted, and nothing was written.</source>
        <translation>记录被中断，没有写入任何内容。</translation>
    </message>
    <message>
        <source>The program was built with --coverage: read each test&apos;s counters with gcov.</source>
        <translation>程序是用 --coverage 构建的：用 gcov 读取每个测试的计数。</translation>
    </message>
    <message>
        <source>The gcov that fits the compiler, such as gcov-13.</source>
        <translation>与编译器匹配的 gcov，例如 gcov-13。</translation>
    </message>
    <message>
        <source>A command that writes the report into {dir} after each test.</source>
        <translation>每个测试结束后把报告写入 {dir} 的命令。</translation>
    </message>
    <message>
        <source>End a test that takes longer, and count it as failing.</source>
        <translation>超过此时间的测试将被终止，并记为失败。</translation>
    </message>
    <message>
        <source>Run this many tests at a time.</source>
        <translation>同时运行的测试数。</translation>
    </message>
    <message>
        <source>The command must hold {test}, where each test&apos;s name goes.</source>
        <translation>命令中必须含有 {test}，用来放入每个测试的名称。</translation>
    </message>
    <message>
        <source>To rank the lines: testloom-cli localize %1</source>
        <translation>对代码行排名：testloom-cli localize %1</translation>
    </message>
    <message>
        <source>Run each test alone, and gather its outcome and coverage. In the command, {test} is the test&apos;s name and {dir} a folder for its report.</source>
        <translation>单独运行每个测试，并收集结果和覆盖率。命令中的 {test} 是测试名称，{dir} 是存放其报告的文件夹。</translation>
    </message>
    <message>
        <source>Take back the decision on a term.</source>
        <translation>撤回对某个术语的决定。</translation>
    </message>
    <message>
        <source>Accept a term as a concept.</source>
        <translation>接受某个术语为概念。</translation>
    </message>
    <message>
        <source>Add a term in this spelling, whether or not it occurs.</source>
        <translation>按此写法添加术语，无论它是否出现过。</translation>
    </message>
    <message>
        <source>Reject a term, which takes it out of the graph.</source>
        <translation>拒绝某个术语，并将其移出图谱。</translation>
    </message>
    <message>
        <source>A and B mean the same.</source>
        <translation>A 与 B 意思相同。</translation>
    </message>
    <message>
        <source>A is a kind of B.</source>
        <translation>A 是 B 的一种。</translation>
    </message>
    <message>
        <source>A and B go together, as a verb and its object do.</source>
        <translation>A 与 B 相互搭配，如动词与宾语。</translation>
    </message>
    <message>
        <source>Remove the edge between two terms for good.</source>
        <translation>永久删除两个术语之间的边。</translation>
    </message>
    <message>
        <source>Remove any edge for good. The graph command gives its nodes&apos; ids.</source>
        <translation>永久删除任意一条边。graph 命令可给出其节点的编号。</translation>
    </message>
    <message>
        <source>Merge a review that &apos;export PROJECT concepts&apos; wrote.</source>
        <translation>合并由“export 项目 concepts”写出的审核结果。</translation>
    </message>
    <message>
        <source>Where that file disagrees, keep ours or take theirs.</source>
        <translation>与该文件不一致时，保留己方（ours）或采用对方（theirs）。</translation>
    </message>
    <message>
        <source>reviewed: only reviewed terms are concepts. provisional: so are the best pending ones.</source>
        <translation>reviewed：只有审核过的术语才是概念。provisional：最好的待审术语也算。</translation>
    </message>
    <message>
        <source>--%1 takes two values with one = between them, not &apos;%2&apos;.</source>
        <translation>--%1 需要用一个 = 连接的两个值，而不是“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be both kept and rejected. A term&apos;s inflections are one term.</source>
        <translation>“%1”不能既保留又拒绝。同一术语的各种词形算作一个术语。</translation>
    </message>
    <message>
        <source>No edge joins the nodes %1 and %2.</source>
        <translation>节点 %1 和 %2 之间没有边。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; occurs nowhere in the project. The decision is kept all the same.</source>
        <translation>“%1”未在项目中出现。该决定仍会保留。</translation>
    </message>
    <message>
        <source>Conflict on &apos;%1&apos;: ours was &apos;%2&apos;, and theirs, &apos;%3&apos;, was taken.</source>
        <translation>“%1”有冲突：己方为“%2”，已采用对方的“%3”。</translation>
    </message>
    <message>
        <source>Conflict on &apos;%1&apos;: ours, &apos;%2&apos;, was kept. --prefer theirs takes &apos;%3&apos;.</source>
        <translation>“%1”有冲突：已保留己方的“%2”。用 --prefer theirs 可采用“%3”。</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Accept, reject, add and relate terms, or merge a colleague&apos;s review.</source>
        <translation>接受、拒绝、添加和关联术语，或合并同事的审核结果。</translation>
    </message>
    <message>
        <source>The sample project is %1</source>
        <translation>示例项目位于 %1</translation>
    </message>
    <message>
        <source>Write a small sample system and its project into a folder.</source>
        <translation>把一个小型示例系统及其项目写入文件夹。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or protected by a password.</source>
        <translation>文件已损坏、不完整或受密码保护。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of %1 MiB.</source>
        <translation>文件解压后超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>A quoted cell in this row is not closed. Inside quotes, write a quote twice.</source>
        <translation>此行有一个单元格的引号未闭合。引号内的引号需写两次。</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the header has %2. Put quotes around a cell that holds the separator.</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个。含分隔符的单元格请加引号。</translation>
    </message>
    <message>
        <source>The table needs a header row with these columns: %1.</source>
        <translation>表格需要包含以下列的表头行：%1。</translation>
    </message>
    <message>
        <source>Another program is writing to this file. Try again when it has finished.</source>
        <translation>另一个程序正在写入此文件。请等它完成后重试。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only, so nothing was changed.</source>
        <translation>文件或其文件夹是只读的，未做任何更改。</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>磁盘已满，未做任何更改。</translation>
    </message>
    <message>
        <source>The file cannot be opened. Check that its folder exists and that you may use it.</source>
        <translation>无法打开文件。请确认其文件夹存在且有权使用。</translation>
    </message>
    <message>
        <source>This cannot be undone, because a later change depends on it.</source>
        <translation>无法撤销，因为之后的更改依赖于它。</translation>
    </message>
    <message>
        <source>Database error: %1.</source>
        <translation>数据库错误：%1。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 MiB.</source>
        <translation>文件超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This is a folder, and a file is needed.</source>
        <translation>这是文件夹，此处需要文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short.</source>
        <translation>gzip 文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>此行超过 %1 MiB 的长度上限。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. --encoding takes names such as UTF-8, GB18030 or windows-1252.</source>
        <translation>“%1”不是已知的编码。--encoding 接受 UTF-8、GB18030、windows-1252 等名称。</translation>
    </message>
    <message>
        <source>The field “%1” must hold text.</source>
        <translation>字段“%1”必须是文本。</translation>
    </message>
    <message>
        <source>The field “%1” is missing or empty.</source>
        <translation>字段“%1”缺失或为空。</translation>
    </message>
    <message>
        <source>A JSON object, in { and }, is expected here.</source>
        <translation>此处需要用 { 和 } 括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>Many tests have no step marker, so log lines such as this one were read as steps. If they are none, exclude “%1”.</source>
        <translation>许多测试没有步骤标记，因此这类日志行被当作步骤读取。如果它们不是步骤，请排除“%1”。</translation>
    </message>
    <message>
        <source>The code of “%1” was not found. Functions like it are known only by name until you import their library.</source>
        <translation>未找到“%1”的代码。在导入其所在的库之前，这类函数只有名称。</translation>
    </message>
    <message>
        <source>Linking tests to functions</source>
        <translation>正在关联测试与函数</translation>
    </message>
    <message>
        <source>This doc string is never closed.</source>
        <translation>此文档字符串没有闭合。</translation>
    </message>
    <message>
        <source>A feature file must begin with “Feature:” or “功能:”.</source>
        <translation>功能文件必须以“Feature:”或“功能:”开头。</translation>
    </message>
    <message>
        <source>A keyword has no name.</source>
        <translation>有一个关键字没有名称。</translation>
    </message>
    <message>
        <source>The libdoc file is damaged: %1</source>
        <translation>libdoc 文件已损坏：%1</translation>
    </message>
    <message>
        <source>The libdoc file has no list of keywords.</source>
        <translation>libdoc 文件中没有关键字列表。</translation>
    </message>
    <message>
        <source>The code takes too long to parse.</source>
        <translation>解析代码耗时过长。</translation>
    </message>
    <message>
        <source>The code has a syntax error.</source>
        <translation>代码有语法错误。</translation>
    </message>
    <message>
        <source>A file of code may hold at most %1 MiB.</source>
        <translation>代码文件不能超过 %1 MiB。</translation>
    </message>
    <message>
        <source>This definition’s pattern cannot be read, so no step is linked to it.</source>
        <translation>无法读取此定义的模式，因此没有步骤与它关联。</translation>
    </message>
    <message>
        <source>What the project holds of this file is damaged. Remove its source and import it again.</source>
        <translation>项目中保存的此文件内容已损坏。请移除其来源后重新导入。</translation>
    </message>
    <message>
        <source>Reading sentences</source>
        <translation>正在读取句子</translation>
    </message>
    <message>
        <source>Finding concepts</source>
        <translation>正在查找概念</translation>
    </message>
    <message>
        <source>The document holds no prose.</source>
        <translation>文档中没有正文。</translation>
    </message>
    <message>
        <source>This format cannot be read. Save the file as DOCX or XLSX.</source>
        <translation>无法读取此格式。请把文件另存为 DOCX 或 XLSX。</translation>
    </message>
    <message>
        <source>The file cannot be read as “%1”.</source>
        <translation>无法按“%1”读取此文件。</translation>
    </message>
    <message>
        <source>This is a binary file of no known kind. If it is text, name its encoding (--encoding).</source>
        <translation>这是类型未知的二进制文件。如果它是文本，请指定其编码（--encoding）。</translation>
    </message>
    <message>
        <source>The file is of no known kind. Say what it is (--as).</source>
        <translation>文件类型未知。请指明它是什么（--as）。</translation>
    </message>
    <message>
        <source>The PDF holds no text. If it is a scan, run text recognition on it first.</source>
        <translation>PDF 中没有文字。如果是扫描件，请先进行文字识别。</translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>正在查找文件</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取文件夹。</translation>
    </message>
    <message>
        <source>The link leads out of the folder, and was not followed.</source>
        <translation>此链接指向文件夹之外，已跳过。</translation>
    </message>
    <message>
        <source>The file is damaged: a part of it is missing or is not valid.</source>
        <translation>文件已损坏：部分内容缺失或无效。</translation>
    </message>
    <message>
        <source>The content is nested deeper than the limit of %1 levels.</source>
        <translation>内容嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The row has no function name.</source>
        <translation>此行没有函数名。</translation>
    </message>
    <message>
        <source>The row names functions, but has no step.</source>
        <translation>此行列出了函数，却没有步骤。</translation>
    </message>
    <message>
        <source>The row has no term.</source>
        <translation>此行没有术语。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation>预期结果</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Abbreviation</source>
        <translation>缩写</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Parameter description</source>
        <translation>参数描述</translation>
    </message>
    <message>
        <source>Parameter values</source>
        <translation>参数取值</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>“%1” is described twice. This description is kept.</source>
        <translation>“%1”有两份描述。保留的是这一份。</translation>
    </message>
    <message>
        <source>The field “%1” must hold a list of names.</source>
        <translation>字段“%1”必须是名称列表。</translation>
    </message>
    <message>
        <source>Steps without a “case” are queries, for `evaluate --queries`. To import them, add --as history.</source>
        <translation>没有“case”的步骤是供 `evaluate --queries` 使用的查询。若要导入，请加上 --as history。</translation>
    </message>
    <message>
        <source>These records are of no known kind. A function has a “name”; history has “case” and “step”.</source>
        <translation>这些记录的类型未知。函数应有“name”；历史应有“case”和“step”。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Each parameter needs a “name”.</source>
        <translation>每个参数都需要“name”。</translation>
    </message>
    <message>
        <source>The table has no column %1.</source>
        <translation>表格没有 %1 列。</translation>
    </message>
    <message>
        <source>The table needs a header row with these columns: %1. Or choose other columns (--column).</source>
        <translation>表格需要包含以下列的表头行：%1。也可以选择其他列（--column）。</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>工作表“%1”：%2</translation>
    </message>
    <message>
        <source>The table has no rows below its header.</source>
        <translation>表头之下没有任何行。</translation>
    </message>
    <message>
        <source>There is no column “term”, so each row was read as terms that mean the same.</source>
        <translation>没有“term”列，因此每一行都按一组同义术语读取。</translation>
    </message>
    <message>
        <source>--column takes the fields of one kind of table, among these: %1.</source>
        <translation>--column 只接受同一种表格的字段，可选：%1。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”, or it is empty.</source>
        <translation>没有工作表“%1”，或它是空的。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Test code</source>
        <translation>测试代码</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>The coverage names more than %1 files, which is the limit.</source>
        <translation>覆盖率中的文件超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The coverage has more than %1 source lines, which is the limit.</source>
        <translation>覆盖率中的源代码超过 %1 行的上限。</translation>
    </message>
    <message>
        <source>The coverage has more than %1 tests, which is the limit.</source>
        <translation>覆盖率中的测试超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The tests run more than %1 lines between them, which is the limit.</source>
        <translation>各测试执行的行数合计超过 %1 的上限。</translation>
    </message>
    <message>
        <source>git could not be started: %1</source>
        <translation>无法启动 git：%1</translation>
    </message>
    <message>
        <source>git says: %1</source>
        <translation>git 报告：%1</translation>
    </message>
    <message>
        <source>Choose the source root first: the folder of the git working tree.</source>
        <translation>请先选择源代码根目录，即 git 工作区所在的文件夹。</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>FAILING TESTS WITH NO COVERAGE (%1): %2. The ranking cannot point at what made them fail.</source>
        <translation>【注意】有失败的测试没有覆盖率（%1 个）：%2。排名无法指出它们失败的原因。</translation>
    </message>
    <message>
        <source>Several tests ran, but no two share a line. coverage.py&apos;s sysmon core credits a line to the first test only: record again with COVERAGE_CORE=ctrace.</source>
        <translation>运行了多个测试，却没有任何两个执行同一行。coverage.py 的 sysmon 内核只把每行记在第一个测试名下：请设置 COVERAGE_CORE=ctrace 后重新记录。</translation>
    </message>
    <message>
        <source>Each test&apos;s counts include those of the one before, as if the counters were never reset. Delete the .gcda files between tests, or use testloom-cli record.</source>
        <translation>每个测试的计数都包含前一个测试的计数，看来计数器从未清零。请在测试之间删除 .gcda 文件，或使用 testloom-cli record。</translation>
    </message>
    <message>
        <source>Ambiguous names in the coverage, which several tests fit (%1): %2.</source>
        <translation>覆盖率中有些名称有歧义，可对应多个测试（%1 个）：%2。</translation>
    </message>
    <message>
        <source>No test has an outcome. Give the results with the coverage: JUnit XML, or a table with the header test,outcome.</source>
        <translation>没有任何测试有结果。请连同覆盖率一起提供结果：JUnit XML，或表头为 test,outcome 的表格。</translation>
    </message>
    <message>
        <source>Unmatched tests with coverage and no result, left out (%1): %2.</source>
        <translation>有覆盖率而无结果的测试未能匹配，已排除（%1 个）：%2。</translation>
    </message>
    <message>
        <source>Unmatched tests with a result and no coverage, left out (%1): %2.</source>
        <translation>有结果而无覆盖率的测试未能匹配，已排除（%1 个）：%2。</translation>
    </message>
    <message>
        <source>This is aggregate coverage: it does not say which test ran which line, so it cannot localize a fault. Record per test: with pytest, add --cov-context=test (and --show-contexts to coverage json); with other tools, write one file for each test, as testloom-cli record does.</source>
        <translation>这是汇总的覆盖率：它没有记录哪个测试执行了哪一行，因此无法定位缺陷。请按测试分别记录：pytest 可加上 --cov-context=test（coverage json 再加 --show-contexts）；其他工具请为每个测试写一个文件，testloom-cli record 即可做到。</translation>
    </message>
    <message>
        <source>A source file has no name.</source>
        <translation>有一个源文件没有名称。</translation>
    </message>
    <message>
        <source>The report has several source roots, so a name in it is ambiguous: files of one name under different roots are merged or lost.</source>
        <translation>报告有多个源代码根目录，其中的名称因而有歧义：不同根目录下的同名文件会被合并或丢失。</translation>
    </message>
    <message>
        <source>This is not a database that coverage.py wrote.</source>
        <translation>这不是 coverage.py 写出的数据库。</translation>
    </message>
    <message>
        <source>This coverage.py database has schema %1, and only %2 is known. Export it with: coverage json --show-contexts</source>
        <translation>此 coverage.py 数据库的结构版本为 %1，而目前只支持 %2。请这样导出：coverage json --show-contexts</translation>
    </message>
    <message>
        <source>It cannot be unpacked: %1</source>
        <translation>无法解压：%1</translation>
    </message>
    <message>
        <source>Reading coverage</source>
        <translation>正在读取覆盖率</translation>
    </message>
    <message>
        <source>A negative count was read as 0. Threads cause this: compile with -fprofile-update=atomic.</source>
        <translation>负的计数已按 0 读取。这是多线程造成的：请用 -fprofile-update=atomic 编译。</translation>
    </message>
    <message>
        <source>A count just under 2^64 is a negative one that wrapped round. The line counts as run.</source>
        <translation>略小于 2^64 的计数是回绕后的负数。该行按已执行处理。</translation>
    </message>
    <message>
        <source>“%1” is not an outcome. Write pass, fail, error or skip.</source>
        <translation>“%1”不是测试结果。请写 pass、fail、error 或 skip。</translation>
    </message>
    <message>
        <source>This test was listed before. A test&apos;s rows are added up, and a failure wins.</source>
        <translation>此测试之前已出现。同一测试的各行会累加，只要有失败即算失败。</translation>
    </message>
    <message>
        <source>There are more than %1 results, which is the limit.</source>
        <translation>结果超过 %1 条的上限。</translation>
    </message>
    <message>
        <source>“%1” is not file:line.column,line.column statements count.</source>
        <translation>“%1”不符合 file:line.column,line.column statements count 格式。</translation>
    </message>
    <message>
        <source>The profile has more than %1 blocks, which is the limit.</source>
        <translation>覆盖率文件中的代码块超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>“%1” is not GZoltar&apos;s name for a line.</source>
        <translation>“%1”不是 GZoltar 的代码行名称。</translation>
    </message>
    <message>
        <source>“%1” is not name,PASS,… or name,FAIL,….</source>
        <translation>“%1”不符合 name,PASS,… 或 name,FAIL,… 格式。</translation>
    </message>
    <message>
        <source>The cell “%1” is neither 0 nor 1.</source>
        <translation>单元格“%1”既不是 0 也不是 1。</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the spectra file names %2 lines. They are not from one run.</source>
        <translation>此行有 %1 个单元格，而 spectra 文件列出了 %2 行。它们不属于同一次运行。</translation>
    </message>
    <message>
        <source>This is GZoltar&apos;s matrix, but the spectra file that names its lines is not beside it.</source>
        <translation>这是 GZoltar 的矩阵，但旁边没有列出各行名称的 spectra 文件。</translation>
    </message>
    <message>
        <source>This row ends in neither + nor -. The file may be cut off.</source>
        <translation>此行不以 + 或 - 结尾。文件可能不完整。</translation>
    </message>
    <message>
        <source>This row&apos;s outcome is not that of %1 in the list of tests. They are not from one run.</source>
        <translation>此行的结果与测试列表中 %1 的结果不同。它们不属于同一次运行。</translation>
    </message>
    <message>
        <source>The matrix has %1 rows, but %2 lists %3 tests. They are not from one run.</source>
        <translation>矩阵有 %1 行，而 %2 列出了 %3 个测试。它们不属于同一次运行。</translation>
    </message>
    <message>
        <source>The JSON is broken or cut off: %1.</source>
        <translation>JSON 已损坏或不完整：%1。</translation>
    </message>
    <message>
        <source>The file is cut off: its last section has no end_of_record.</source>
        <translation>文件不完整：最后一节没有 end_of_record。</translation>
    </message>
    <message>
        <source>SF names no source file.</source>
        <translation>SF 没有给出源文件。</translation>
    </message>
    <message>
        <source>The section before this one has no end_of_record, and may be cut off.</source>
        <translation>上一节没有 end_of_record，可能不完整。</translation>
    </message>
    <message>
        <source>This DA record stands outside any SF section.</source>
        <translation>此 DA 记录不在任何 SF 节之内。</translation>
    </message>
    <message>
        <source>“%1” is not DA:line,count.</source>
        <translation>“%1”不符合 DA:line,count 格式。</translation>
    </message>
    <message>
        <source>The checksums of %1 differ, so the tests ran different versions of it.</source>
        <translation>%1 的校验和不一致，说明各测试运行的是它的不同版本。</translation>
    </message>
    <message>
        <source>This is llvm-cov&apos;s JSON. Export each test with: llvm-cov export -format=lcov</source>
        <translation>这是 llvm-cov 的 JSON。请这样导出每个测试：llvm-cov export -format=lcov</translation>
    </message>
    <message>
        <source>There is no header such as test,outcome,file.c:12.</source>
        <translation>缺少形如 test,outcome,file.c:12 的表头。</translation>
    </message>
    <message>
        <source>The column “%1” is left out, as its title is not file:line.</source>
        <translation>列“%1”的标题不是 文件:行号，已排除。</translation>
    </message>
    <message>
        <source>A quote is never closed.</source>
        <translation>有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a count. Write a whole number from 0.</source>
        <translation>第 %2 列的“%1”不是计数。请写不小于 0 的整数。</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the header has %2. The file may be cut off.</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个。文件可能不完整。</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put a name that holds the separator in quotes.</source>
        <translation>此行的单元格比表头多。含分隔符的名称请加引号。</translation>
    </message>
    <message>
        <source>This row names no test.</source>
        <translation>此行没有测试名称。</translation>
    </message>
    <message>
        <source>The matrix has %1 rows for %2 tests. The file may be cut off.</source>
        <translation>矩阵只有 %1 行，而测试有 %2 个。文件可能不完整。</translation>
    </message>
    <message>
        <source>“%1” is not a name and then PASSED, FAILED or ERROR.</source>
        <translation>“%1”不是名称后接 PASSED、FAILED 或 ERROR 的格式。</translation>
    </message>
    <message>
        <source>The matrix has more rows than there are tests.</source>
        <translation>矩阵的行数多于测试数。</translation>
    </message>
    <message>
        <source>A row must hold pairs of an index into #uuts and a count.</source>
        <translation>每行必须由成对的 #uuts 索引和计数组成。</translation>
    </message>
    <message>
        <source>One piece of the XML is longer than %1 MB, which is the limit.</source>
        <translation>XML 中有一段超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The XML is cut off.</source>
        <translation>XML 不完整。</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>The XML declares entities, which no test tool does. They are never expanded.</source>
        <translation>XML 声明了实体，而测试工具不会这样做。实体一律不展开。</translation>
    </message>
    <message>
        <source>The attribute “%1” is missing or is not a number.</source>
        <translation>属性“%1”缺失或不是数字。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有此文件或文件夹。</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save its content to a file first.</source>
        <translation>这是管道或设备。请先把其内容保存为文件。</translation>
    </message>
    <message>
        <source>These are not results. Testloom reads JUnit XML, and tables with the header test,outcome.</source>
        <translation>这不是测试结果。Testloom 可读取 JUnit XML 和表头为 test,outcome 的表格。</translation>
    </message>
    <message>
        <source>This is neither coverage nor results. Testloom reads lcov, coverage.py, gcov JSON, JaCoCo XML, Cobertura XML, Go profiles, GZoltar, TCM, JUnit XML, and tables with the header test,outcome,file:line,…</source>
        <translation>这既不是覆盖率，也不是测试结果。Testloom 可读取 lcov、coverage.py、gcov JSON、JaCoCo XML、Cobertura XML、Go 覆盖率文件、GZoltar、TCM、JUnit XML，以及表头为 test,outcome,file:line,… 的表格。</translation>
    </message>
    <message>
        <source>Looking for coverage</source>
        <translation>正在查找覆盖率</translation>
    </message>
    <message>
        <source>%1 The file is left out.</source>
        <translation>%1已排除此文件。</translation>
    </message>
    <message>
        <source>The source root is not a folder.</source>
        <translation>源代码根目录不是文件夹。</translation>
    </message>
    <message>
        <source>None of the covered files is below this source root.</source>
        <translation>被覆盖的文件都不在此源代码根目录下。</translation>
    </message>
    <message>
        <source>The coverage holds no test, or no line.</source>
        <translation>覆盖率中没有测试，或没有代码行。</translation>
    </message>
    <message>
        <source>GZoltar&apos;s matrix is missing. Give the whole folder of its report.</source>
        <translation>缺少 GZoltar 的矩阵。请提供其报告的整个文件夹。</translation>
    </message>
    <message>
        <source>There are results here, but no coverage. Give the coverage files with them.</source>
        <translation>这里有测试结果，但没有覆盖率。请一并提供覆盖率文件。</translation>
    </message>
    <message>
        <source>No coverage was found here.</source>
        <translation>这里没有找到覆盖率。</translation>
    </message>
    <message>
        <source>Coverage here that belongs to no test is left out.</source>
        <translation>这里不属于任何测试的覆盖率已排除。</translation>
    </message>
    <message>
        <source>%1 passing</source>
        <translation>%1 个通过</translation>
    </message>
    <message>
        <source>%1 failing</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 个跳过</translation>
    </message>
    <message>
        <source>%1 flaky</source>
        <translation>%1 个不稳定</translation>
    </message>
    <message>
        <source>%1 with no result</source>
        <translation>%1 个无结果</translation>
    </message>
    <message>
        <source>%1 (%2) over %3 of %4.</source>
        <translation>%1（%2），涉及 %4中的 %3。</translation>
    </message>
    <message>
        <source>%1 test</source>
        <translation>%1 个测试</translation>
    </message>
    <message>
        <source>%1 tests</source>
        <translation>%1 个测试</translation>
    </message>
    <message>
        <source>%1 line</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Training the classifiers</source>
        <translation>正在训练分类器</translation>
    </message>
    <message>
        <source>Training the classifiers, about %1 s left</source>
        <translation>正在训练分类器，约剩 %1 秒</translation>
    </message>
    <message>
        <source>Training the classifiers, about %1 min left</source>
        <translation>正在训练分类器，约剩 %1 分钟</translation>
    </message>
    <message>
        <source>Finding the principal components</source>
        <translation>正在计算主成分</translation>
    </message>
    <message>
        <source>%1 failing test runs none of the ranked lines, so it points at nothing.</source>
        <translation>%1 个失败的测试没有执行任何参与排名的行，因此提供不了线索。</translation>
    </message>
    <message>
        <source>%1 failing tests run none of the ranked lines, so they point at nothing.</source>
        <translation>%1 个失败的测试没有执行任何参与排名的行，因此提供不了线索。</translation>
    </message>
    <message>
        <source>No test passed, so nothing clears a line, and no test can be CC.</source>
        <translation>没有测试通过，因此无法排除任何一行，也不会有偶然正确的测试。</translation>
    </message>
    <message>
        <source>With only %1 tests, the ranking is a rough guide.</source>
        <translation>只有 %1 个测试，排名仅供粗略参考。</translation>
    </message>
    <message>
        <source>Only one test fails, so the evidence is thin.</source>
        <translation>只有一个测试失败，证据较少。</translation>
    </message>
    <message>
        <source>%1 lines tie for first place: the tests cannot tell them apart.</source>
        <translation>有 %1 行并列第一：现有测试无法区分它们。</translation>
    </message>
    <message>
        <source>The failing tests fall into %1 groups, which may be different faults.</source>
        <translation>失败的测试分为 %1 组，可能对应不同的缺陷。</translation>
    </message>
    <message>
        <source>Flipping and trimming are what-ifs: on real faults they often make the ranking worse.</source>
        <translation>翻转和剔除只是假设分析：在真实缺陷上，它们常使排名变差。</translation>
    </message>
    <message>
        <source>No test is known to have passed or failed, so there is nothing to localize. Add the results.</source>
        <translation>不知道任何测试是通过还是失败，因此无从定位。请添加测试结果。</translation>
    </message>
    <message>
        <source>No test failed, so there is nothing to localize.</source>
        <translation>没有测试失败，因此无需定位。</translation>
    </message>
    <message>
        <source>The tests run no line outside the test code, so there is nothing to rank.</source>
        <translation>测试没有执行测试代码之外的任何行，因此没有可排名的内容。</translation>
    </message>
    <message>
        <source>%1 possibly CC</source>
        <translation>%1 个疑似偶然正确</translation>
    </message>
    <message>
        <source>%1 of %2 lines covered (%3)</source>
        <translation>已覆盖 %2 行中的 %1 行（%3）</translation>
    </message>
    <message>
        <source>%1 line covered</source>
        <translation>已覆盖 %1 行</translation>
    </message>
    <message>
        <source>%1 lines covered</source>
        <translation>已覆盖 %1 行</translation>
    </message>
    <message>
        <source>Handling one CC test at a time</source>
        <translation>正在逐个处理偶然正确的测试</translation>
    </message>
    <message>
        <source>%1, Combo%2</source>
        <translation>%1，Combo%2</translation>
    </message>
    <message>
        <source>Cost is the share of the executed lines that one reads before a faulty one; less is better. “Each” handles one CC test at a time, and “all” handles them at once.</source>
        <translation>代价是读到缺陷行之前要读的行占已执行行的比例，越小越好。“逐个”每次处理一个偶然正确的测试，“全部”则一次处理所有。</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>检测器</translation>
    </message>
    <message>
        <source>CC tests</source>
        <translation>偶然正确的测试</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Flip each</source>
        <translation>逐个翻转</translation>
    </message>
    <message>
        <source>Flip all</source>
        <translation>全部翻转</translation>
    </message>
    <message>
        <source>Trim each</source>
        <translation>逐个剔除</translation>
    </message>
    <message>
        <source>Trim all</source>
        <translation>全部剔除</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Flags the passing tests that run the most suspicious lines. It finds most CC tests, with some false alarms.</source>
        <translation>标出执行了最可疑代码行的通过测试。能找到大多数偶然正确的测试，但有一些误报。</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>The published method: flags the passing tests that random forests take for failing. It is seldom wrong, but finds few CC tests.</source>
        <translation>论文中的方法：标出被随机森林判为失败的通过测试。很少出错，但找到的偶然正确测试不多。</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>支持向量机</translation>
    </message>
    <message>
        <source>The published baseline: the same vote, among support vector machines.</source>
        <translation>论文中的基线：同样的投票，改用支持向量机。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Only the tests that you confirm count as CC.</source>
        <translation>只有你确认的测试才算偶然正确。</translation>
    </message>
    <message>
        <source>There is no detector called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的检测器。</translation>
    </message>
    <message>
        <source>There are too few passing tests to train on, so none is flagged: the detector needs at least %1.</source>
        <translation>可供训练的通过测试太少，因此没有标出任何测试：检测器至少需要 %1 个。</translation>
    </message>
    <message>
        <source>All tests look alike to the detector, so its verdicts only reflect how many of them fail.</source>
        <translation>在检测器看来所有测试都一样，因此其判定只反映失败测试的比例。</translation>
    </message>
    <message>
        <source>The run is too large for exact PCA, so it was truncated: the detector used principal components found by iteration, and only the first %1.</source>
        <translation>本次运行太大，无法做精确的 PCA，因此做了截断：检测器使用迭代求得的主成分，且只取前 %1 个。</translation>
    </message>
    <message>
        <source>%1 of %2 models that had not seen this test took it for a failing one.</source>
        <translation>在未见过此测试的 %2 个模型中，有 %1 个把它判为失败。</translation>
    </message>
    <message>
        <source>No detector is chosen.</source>
        <translation>未选择检测器。</translation>
    </message>
    <message>
        <source>There were too few tests to learn from.</source>
        <translation>可供学习的测试太少。</translation>
    </message>
    <message>
        <source>It runs no suspicious line.</source>
        <translation>它没有执行可疑的行。</translation>
    </message>
    <message>
        <source>It passes, yet its lines hold %1 of the suspicion.</source>
        <translation>它通过了，但它执行的行占总可疑度的 %1。</translation>
    </message>
    <message>
        <source>It is left out, as it is not among the chosen failing tests.</source>
        <translation>它不在所选的失败测试之中，已排除。</translation>
    </message>
    <message>
        <source>It is left out, as it neither plainly passed nor failed.</source>
        <translation>它既非明确通过也非明确失败，已排除。</translation>
    </message>
    <message>
        <source>You confirmed it as CC, so it counts as failing.</source>
        <translation>你已确认它是偶然正确，因此按失败计。</translation>
    </message>
    <message>
        <source>You cleared it, so it always counts as passing.</source>
        <translation>你已排除它的嫌疑，因此始终按通过计。</translation>
    </message>
    <message>
        <source>It covers no line.</source>
        <translation>它没有覆盖任何行。</translation>
    </message>
    <message>
        <source>It fails, so its lines are suspects.</source>
        <translation>它失败了，因此它执行的行都有嫌疑。</translation>
    </message>
    <message>
        <source>No test failed, so none can be CC.</source>
        <translation>没有测试失败，因此不会有偶然正确的测试。</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>flaky</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>confirmed CC</source>
        <translation>确认偶然正确</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已排除嫌疑</translation>
    </message>
    <message>
        <source>possibly CC</source>
        <translation>疑似偶然正确</translation>
    </message>
    <message>
        <source>%1 other test</source>
        <translation>另外 %1 个测试</translation>
    </message>
    <message>
        <source>%1 other tests</source>
        <translation>另外 %1 个测试</translation>
    </message>
    <message>
        <source>%1 test through %2</source>
        <translation>%1 个经过 %2 的测试</translation>
    </message>
    <message>
        <source>%1 tests through %2</source>
        <translation>%1 个经过 %2 的测试</translation>
    </message>
    <message>
        <source>Features combine 1, 2 or 3 lines, not %1.</source>
        <translation>特征只能组合 1、2 或 3 行，而不是 %1 行。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>Context, which also uses execution counts to see a branch that goes both ways within one test.</source>
        <translation>在 Context 的基础上利用执行次数，识别在同一测试中两个方向都走过的分支。</translation>
    </message>
    <message>
        <source>Ochiai, with credit for a branch whose one side fails, and doubled where every failing test runs the line.</source>
        <translation>在 Ochiai 的基础上，为一侧失败的分支加分；所有失败测试都执行的行得分加倍。</translation>
    </message>
    <message>
        <source>There is no formula called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的公式。</translation>
    </message>
    <message>
        <source>Counting the tests of each line</source>
        <translation>正在统计每行的测试数</translation>
    </message>
    <message>
        <source>Ranking the lines</source>
        <translation>正在对代码行排名</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>可疑位置</translation>
    </message>
    <message>
        <source>ef and ep count the failing and passing tests that run a line. A range of ranks is a tie.</source>
        <translation>ef 和 ep 分别是执行该行的失败测试数和通过测试数。名次为区间时表示并列。</translation>
    </message>
    <message>
        <source>Failing tests</source>
        <translation>失败的测试</translation>
    </message>
    <message>
        <source>These pass although they probably run the fault, so their checks may be weak. The likeliest %1 of %2:</source>
        <translation>这些测试很可能执行了缺陷却仍然通过，因此其检查可能偏弱。%2 个中最有可能的 %1 个：</translation>
    </message>
    <message>
        <source>Coincidentally correct tests</source>
        <translation>偶然正确的测试</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>The lines of each file that the tests run.</source>
        <translation>各文件中被测试执行的行。</translation>
    </message>
    <message>
        <source>Faults of %1</source>
        <translation>%1 的缺陷</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML 报告</translation>
    </message>
    <message>
        <source>CSV ranking</source>
        <translation>CSV 排名</translation>
    </message>
    <message>
        <source>JSON analysis</source>
        <translation>JSON 分析</translation>
    </message>
    <message>
        <source>SARIF results</source>
        <translation>SARIF 结果</translation>
    </message>
    <message>
        <source>The nearest failing test is %1, with %2 of their lines in common.</source>
        <translation>最接近的失败测试是 %1，两者有 %2 的行相同。</translation>
    </message>
    <message>
        <source>Both run %1.</source>
        <translation>两者都执行了 %1。</translation>
    </message>
    <message>
        <source>Formula %1, detector %2, strategy %3</source>
        <translation>公式 %1，检测器 %2，策略 %3</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>处理前</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Best line</source>
        <translation>最可疑的行</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Lines run</source>
        <translation>已执行的行</translation>
    </message>
    <message>
        <source>By failing tests</source>
        <translation>被失败测试执行</translation>
    </message>
    <message>
        <source>faulty</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>innocent</source>
        <translation>无辜</translation>
    </message>
    <message>
        <source>in trace</source>
        <translation>在堆栈中</translation>
    </message>
    <message>
        <source>Suspect %1, with score %2. Failing tests that run this line: %3. Passing tests: %4.</source>
        <translation>可疑位置第 %1 名，得分 %2。执行此行的失败测试：%3 个。通过测试：%4 个。</translation>
    </message>
    <message>
        <source>Failing tests run this line more than passing tests do.</source>
        <translation>失败的测试比通过的测试更常执行此行。</translation>
    </message>
    <message>
        <source>The run has no failing test called &apos;%1&apos;.</source>
        <translation>本次运行中没有名为“%1”的失败测试。</translation>
    </message>
    <message>
        <source>The pattern for test code, &apos;%1&apos;, is no regular expression: %2.</source>
        <translation>测试代码的模式“%1”不是正则表达式：%2。</translation>
    </message>
    <message>
        <source>%1 failing test checks with it, and this test does not.</source>
        <translation>有 %1 个失败的测试用它做检查，而此测试没有。</translation>
    </message>
    <message>
        <source>%1 failing tests check with it, and this test does not.</source>
        <translation>有 %1 个失败的测试用它做检查，而此测试没有。</translation>
    </message>
    <message>
        <source>It caught the failure of %1.</source>
        <translation>它发现了 %1 的失败。</translation>
    </message>
    <message>
        <source>It is recommended for the step “%1”.</source>
        <translation>它是步骤“%1”的推荐函数。</translation>
    </message>
    <message>
        <source>Wanted functions that the project lacks count as missed: %1, such as &apos;%2&apos;.</source>
        <translation>项目中缺少的期望函数按未命中计：共 %1 个，例如“%2”。</translation>
    </message>
    <message>
        <source>The file has no query that names a function.</source>
        <translation>文件中没有任何指明函数的查询。</translation>
    </message>
    <message>
        <source>%1 query</source>
        <translation>%1 条查询</translation>
    </message>
    <message>
        <source>%1 queries</source>
        <translation>%1 条查询</translation>
    </message>
    <message>
        <source>%1 from %2.</source>
        <translation>%1，来自 %2。</translation>
    </message>
    <message>
        <source>%1 test file</source>
        <translation>%1 个测试文件</translation>
    </message>
    <message>
        <source>%1 test files</source>
        <translation>%1 个测试文件</translation>
    </message>
    <message>
        <source>%1 from %2, held out of the history.</source>
        <translation>%1，来自从历史中留出的 %2。</translation>
    </message>
    <message>
        <source>The source is no longer there. What it gave is kept.</source>
        <translation>此来源已不存在。它提供的内容仍然保留。</translation>
    </message>
    <message>
        <source>Only files and folders can be imported.</source>
        <translation>只能导入文件和文件夹。</translation>
    </message>
    <message>
        <source>A project cannot be imported into itself.</source>
        <translation>项目不能导入自身。</translation>
    </message>
    <message>
        <source>Building the graph</source>
        <translation>正在构建图谱</translation>
    </message>
    <message>
        <source>An expert related “%1” and “%2”.</source>
        <translation>专家关联了“%1”和“%2”。</translation>
    </message>
    <message>
        <source>The text names “%1”.</source>
        <translation>文本中提到了“%1”。</translation>
    </message>
    <message>
        <source>A past test used %1 for this step.</source>
        <translation>以往的测试在此步骤使用了 %1。</translation>
    </message>
    <message>
        <source>%1 has the parameter %2.</source>
        <translation>%1 有参数 %2。</translation>
    </message>
    <message>
        <source>The project&apos;s glossary lists “%1” and “%2” together.</source>
        <translation>项目的术语表把“%1”和“%2”列在一起。</translation>
    </message>
    <message>
        <source>The built-in glossary of testing words lists “%1” and “%2” together.</source>
        <translation>内置的测试词汇表把“%1”和“%2”列在一起。</translation>
    </message>
    <message>
        <source>The text gives “%2” in brackets after “%1”.</source>
        <translation>文本在“%1”之后的括号中给出了“%2”。</translation>
    </message>
    <message>
        <source>In “%1”, an adjective narrows “%2” (amod).</source>
        <translation>在“%1”中，形容词限定了“%2”（amod）。</translation>
    </message>
    <message>
        <source>In “%1”, a noun narrows “%2” (compound).</source>
        <translation>在“%1”中，名词限定了“%2”（compound）。</translation>
    </message>
    <message>
        <source>“%2” is the direct object of “%1” (dobj).</source>
        <translation>“%2”是“%1”的直接宾语（dobj）。</translation>
    </message>
    <message>
        <source>“%1” is the subject of “%2” (nsubj).</source>
        <translation>“%1”是“%2”的主语（nsubj）。</translation>
    </message>
    <message>
        <source>Explaining the verdicts</source>
        <translation>正在解释判定</translation>
    </message>
    <message>
        <source>Suggesting checks</source>
        <translation>正在建议检查</translation>
    </message>
    <message>
        <source>Add the check %1. %2</source>
        <translation>添加检查 %1。%2</translation>
    </message>
    <message>
        <source>The run has no file &apos;%1&apos;.</source>
        <translation>本次运行中没有文件“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be any of these files: %2.</source>
        <translation>“%1”可能是以下任一文件：%2。</translation>
    </message>
    <message>
        <source>Each entry of &apos;previous&apos; must be a step&apos;s text, or an object with &apos;step&apos; and &apos;functions&apos;.</source>
        <translation>“previous”的每一项必须是步骤文本，或含有“step”和“functions”的对象。</translation>
    </message>
    <message>
        <source>The field &apos;previous&apos; must be a list of steps.</source>
        <translation>字段“previous”必须是步骤列表。</translation>
    </message>
    <message>
        <source>The field &apos;functions&apos; is missing: an evaluation needs each step&apos;s right answer.</source>
        <translation>缺少字段“functions”：评估需要每个步骤的正确答案。</translation>
    </message>
    <message>
        <source>The query names no function, and is left out.</source>
        <translation>此查询没有指明函数，已排除。</translation>
    </message>
    <message>
        <source>A step that is recorded needs a text.</source>
        <translation>要记录的步骤必须有文本。</translation>
    </message>
    <message>
        <source>The project has no function named &apos;%1&apos;.</source>
        <translation>项目中没有名为“%1”的函数。</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>%1 failed after the test %2: %3</source>
        <translation>%1 在测试 %2 之后失败：%3</translation>
    </message>
    <message>
        <source>The test %1 left a broken %2: %3</source>
        <translation>测试 %1 留下了损坏的 %2：%3</translation>
    </message>
    <message>
        <source>It was ended at the time limit of %1 s.</source>
        <translation>它因达到 %1 秒的时限而被终止。</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>它崩溃了。</translation>
    </message>
    <message>
        <source>The command found no test called %1.</source>
        <translation>命令没有找到名为 %1 的测试。</translation>
    </message>
    <message>
        <source>Running the tests</source>
        <translation>正在运行测试</translation>
    </message>
    <message>
        <source>No test left any coverage. Have the command write its report into {dir}, or give --gcov for a program that was built with --coverage.</source>
        <translation>没有测试留下覆盖率。请让命令把报告写入 {dir}；若程序是用 --coverage 构建的，请指定 --gcov。</translation>
    </message>
    <message>
        <source>The list names no test.</source>
        <translation>列表中没有测试。</translation>
    </message>
    <message>
        <source>The program cannot be started: %1</source>
        <translation>无法启动程序：%1</translation>
    </message>
    <message>
        <source>A term has at most %1 characters, but &apos;%2…&apos; has more.</source>
        <translation>术语最多 %1 个字符，而“%2…”超出了。</translation>
    </message>
    <message>
        <source>A term cannot be blank.</source>
        <translation>术语不能为空。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are one term already.</source>
        <translation>“%1”和“%2”已经是同一个术语。</translation>
    </message>
    <message>
        <source>This removed edge is not as Testloom exported it.</source>
        <translation>这条已删除的边与 Testloom 导出时的内容不符。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no state. Write one of: %2.</source>
        <translation>“%1”不是状态。请写以下之一：%2。</translation>
    </message>
    <message>
        <source>An earlier row says the opposite of &apos;%1&apos;, or of another form of it.</source>
        <translation>前面有一行对“%1”或它的另一种词形给出了相反的决定。</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>synonyms</source>
        <translation>同义</translation>
    </message>
    <message>
        <source>%1 is broader</source>
        <translation>%1 是上位词</translation>
    </message>
    <message>
        <source>associated</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>unrelated</source>
        <translation>无关</translation>
    </message>
    <message>
        <source>The project has no run yet. Import coverage and results first.</source>
        <translation>项目中还没有测试运行。请先导入覆盖率和测试结果。</translation>
    </message>
    <message>
        <source>There is no run called “%1”. The runs are: %2.</source>
        <translation>没有名为“%1”的运行。现有的运行：%2。</translation>
    </message>
    <message>
        <source>Give either one project or coverage files, not both.</source>
        <translation>请指定一个项目或若干覆盖率文件，不能两者都给。</translation>
    </message>
    <message>
        <source>Only a project has runs with names, and this is not one.</source>
        <translation>只有项目中的运行才有名称，而这不是项目。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>This folder could not be created.</source>
        <translation>无法创建此文件夹。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>%1 (%2 failing), %3</source>
        <translation>%1（%2 个失败），%3</translation>
    </message>
    <message>
        <source>Recorded steps</source>
        <translation>记录的步骤</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无内容</translation>
    </message>
    <message>
        <source>No documents, functions or steps were found here.</source>
        <translation>这里没有找到文档、函数或步骤。</translation>
    </message>
    <message>
        <source>%1 document</source>
        <translation>%1 份文档</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 份文档</translation>
    </message>
    <message>
        <source>%1 function</source>
        <translation>%1 个函数</translation>
    </message>
    <message>
        <source>%1 functions</source>
        <translation>%1 个函数</translation>
    </message>
    <message>
        <source>%1 step</source>
        <translation>%1 个步骤</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 个步骤</translation>
    </message>
    <message>
        <source>%1 glossary entry</source>
        <translation>%1 条术语</translation>
    </message>
    <message>
        <source>%1 glossary entries</source>
        <translation>%1 条术语</translation>
    </message>
    <message>
        <source>Trying the rankers</source>
        <translation>正在试用各排序器</translation>
    </message>
    <message>
        <source>Holding out test files needs a history of at least two. Import more tests, or give a file of queries.</source>
        <translation>要留出测试文件，历史中至少需要两个。请导入更多测试，或提供查询文件。</translation>
    </message>
    <message>
        <source>No test file has a step of its own to ask about. Import more tests, or give a file of queries.</source>
        <translation>没有哪个测试文件有可供提问的独有步骤。请导入更多测试，或提供查询文件。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Its name or description matches %1.</source>
        <translation>它的名称或描述与%1匹配。</translation>
    </message>
    <message>
        <source>Its parameters, such as %1, match %2.</source>
        <translation>它的参数（如 %1）与%2匹配。</translation>
    </message>
    <message>
        <source>Past steps with %1 used it, such as %2.</source>
        <translation>含有%1的以往步骤用过它，例如%2。</translation>
    </message>
    <message>
        <source>In past cases it follows %1.</source>
        <translation>在以往的用例中，它跟在 %1 之后。</translation>
    </message>
    <message>
        <source>Past steps</source>
        <translation>以往的步骤</translation>
    </message>
    <message>
        <source>Earlier steps</source>
        <translation>之前的步骤</translation>
    </message>
    <message>
        <source>No function matches.</source>
        <translation>没有匹配的函数。</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1按%2理解。</translation>
    </message>
    <message>
        <source>Unknown to the functions and past steps: %1.</source>
        <translation>函数和以往步骤中都没有这些词：%1。</translation>
    </message>
    <message>
        <source>Sum of the paths&apos; evidence</source>
        <translation>各路径证据之和</translation>
    </message>
    <message>
        <source>Published meta-path score</source>
        <translation>论文中的元路径得分</translation>
    </message>
    <message>
        <source>BM25 over descriptions</source>
        <translation>基于描述的 BM25</translation>
    </message>
    <message>
        <source>Nearest past steps</source>
        <translation>最相近的以往步骤</translation>
    </message>
    <message>
        <source>Most used functions</source>
        <translation>最常用的函数</translation>
    </message>
    <message>
        <source>There is no ranker named &apos;%1&apos;.</source>
        <translation>没有名为“%1”的排序器。</translation>
    </message>
    <message>
        <source>(No function matches this step.)</source>
        <translation>（没有与此步骤匹配的函数。）</translation>
    </message>
    <message>
        <source>This project was saved by a newer Testloom (format %1; this one reads up to %2). It was left untouched.</source>
        <translation>此项目由更新版本的 Testloom 保存（格式 %1；本版本最高支持 %2）。文件未被改动。</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>没有此项目。</translation>
    </message>
    <message>
        <source>This is not a Testloom project. It was left untouched.</source>
        <translation>这不是 Testloom 项目。文件未被改动。</translation>
    </message>
    <message>
        <source>The review in this project is damaged: &apos;%1&apos; means nothing here.</source>
        <translation>此项目中的审核记录已损坏：无法理解“%1”。</translation>
    </message>
    <message>
        <source>This run is no longer in the project.</source>
        <translation>此运行已不在项目中。</translation>
    </message>
    <message>
        <source>The run is damaged. Import its files again.</source>
        <translation>此运行已损坏。请重新导入其文件。</translation>
    </message>
    <message>
        <source>Storing the run</source>
        <translation>正在保存运行</translation>
    </message>
    <message>
        <source>Loading the run</source>
        <translation>正在加载运行</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>运行必须有名称。</translation>
    </message>
    <message>
        <source>There is already a run called “%1”.</source>
        <translation>已有名为“%1”的运行。</translation>
    </message>
    <message>
        <source>Only the history names the function “%1”, so it has no description.</source>
        <translation>函数“%1”只出现在历史中，因此没有描述。</translation>
    </message>
    <message>
        <source>This sentence has more than %1 characters.</source>
        <translation>此句超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The head %1 is not a word of this sentence.</source>
        <translation>中心词 %1 不是本句中的词。</translation>
    </message>
    <message>
        <source>A CoNLL-U word has 10 columns separated by tabs, but this line has %1.</source>
        <translation>CoNLL-U 的每个词有 10 列，以制表符分隔，而此行有 %1 列。</translation>
    </message>
    <message>
        <source>Expected word %1 of the sentence here.</source>
        <translation>此处应为句子的第 %1 个词。</translation>
    </message>
    <message>
        <source>The head &apos;%1&apos; is not a word&apos;s number.</source>
        <translation>中心词“%1”不是词的序号。</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待审</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>任意长度</translation>
    </message>
    <message>
        <source>Single words</source>
        <translation>单个词</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>Two words</source>
        <translation>两个词</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>更长</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>暂定</translation>
    </message>
    <message>
        <source>A provisional term is pending, and stands in the graph until it is decided.</source>
        <translation>暂定术语尚待审核，在做出决定之前暂时留在图谱中。</translation>
    </message>
    <message>
        <source>How much the phrase behaves like a term: MI times branch entropy.</source>
        <translation>短语像术语的程度：互信息乘以分支熵。</translation>
    </message>
    <message>
        <source>Mutual information: how strongly its words stick together, in bits.</source>
        <translation>互信息：其中各词结合的紧密程度，单位为比特。</translation>
    </message>
    <message>
        <source>Branch entropy: how varied the words around it are, in bits.</source>
        <translation>分支熵：其前后用词的多样程度，单位为比特。</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>频次</translation>
    </message>
    <message>
        <source>Frequency, with a repeated clause counted once.</source>
        <translation>出现次数，重复的分句只计一次。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>By S_dp</source>
        <translation>按 S_dp</translation>
    </message>
    <message>
        <source>Most useful first</source>
        <translation>最有用的在前</translation>
    </message>
    <message>
        <source>Least frequency</source>
        <translation>最低频次</translation>
    </message>
    <message>
        <source>No term passes these filters.</source>
        <translation>没有符合筛选条件的术语。</translation>
    </message>
    <message>
        <source>%1 terms</source>
        <translation>%1 个术语</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>重审 %1</translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>接受 %1</translation>
    </message>
    <message>
        <source>Reject %1</source>
        <translation>拒绝 %1</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Make pending again</source>
        <translation>恢复为待审</translation>
    </message>
    <message>
        <source>Add term…</source>
        <translation>添加术语…</translation>
    </message>
    <message>
        <source>No terms to review yet</source>
        <translation>还没有待审核的术语</translation>
    </message>
    <message>
        <source>Testloom mines terms from manuals, function descriptions and test steps.</source>
        <translation>Testloom 从手册、函数描述和测试步骤中挖掘术语。</translation>
    </message>
    <message>
        <source>No pending term is left in this list.</source>
        <translation>此列表中已没有待审的术语。</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>“%1” is not among the candidates.</source>
        <translation>“%1”不在候选术语中。</translation>
    </message>
    <message>
        <source>The term in context</source>
        <translation>术语的上下文</translation>
    </message>
    <message>
        <source>After</source>
        <translation>后文</translation>
    </message>
    <message>
        <source>Merge decisions</source>
        <translation>合并审核决定</translation>
    </message>
    <message>
        <source>New: %1. Agreed: %2. In conflict: %3. Ours stands unless you take theirs.</source>
        <translation>新增：%1。一致：%2。冲突：%3。除非采用对方的决定，否则保留己方的。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>保留己方</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>己方</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>%1: %2% after %3 decisions</source>
        <translation>%1：%3 次决定后为 %2%</translation>
    </message>
    <message>
        <source>Stop reviewing when few terms are still accepted and the covered share levels off.</source>
        <translation>当很少再有术语被接受、覆盖比例趋于平稳时，即可停止审核。</translation>
    </message>
    <message>
        <source>Reviewed terms cover %1% of all occurrences. Lately %2% were accepted.</source>
        <translation>已审核的术语覆盖了全部出现次数的 %1%。最近的接受率为 %2%。</translation>
    </message>
    <message>
        <source>This is a good place to stop.</source>
        <translation>现在可以停止审核了。</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>审核进度</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决定次数</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>已覆盖</translation>
    </message>
    <message>
        <source>Export decisions as CSV…</source>
        <translation>把审核决定导出为 CSV…</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s decisions…</source>
        <translation>合并同事的审核决定…</translation>
    </message>
    <message>
        <source>Export decisions</source>
        <translation>导出审核决定</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Merged %1 decision.</source>
        <translation>已合并 %1 项决定。</translation>
    </message>
    <message>
        <source>Merged %1 decisions.</source>
        <translation>已合并 %1 项决定。</translation>
    </message>
    <message>
        <source>A word or phrase, spelled as it should be shown:</source>
        <translation>词或短语，请按希望显示的写法输入：</translation>
    </message>
    <message>
        <source>Add a term</source>
        <translation>添加术语</translation>
    </message>
    <message>
        <source>means the same as</source>
        <translation>同义于</translation>
    </message>
    <message>
        <source>is a kind of (broader term)</source>
        <translation>属于（上位词）</translation>
    </message>
    <message>
        <source>has the kind (narrower term)</source>
        <translation>包括（下位词）</translation>
    </message>
    <message>
        <source>is associated with</source>
        <translation>关联到</translation>
    </message>
    <message>
        <source>Add a relation</source>
        <translation>添加关系</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>写法</translation>
    </message>
    <message>
        <source>About the term</source>
        <translation>术语详情</translation>
    </message>
    <message>
        <source>Relate…</source>
        <translation>关联…</translation>
    </message>
    <message>
        <source>Show in graph</source>
        <translation>在图谱中显示</translation>
    </message>
    <message>
        <source>%1 occurrence</source>
        <translation>出现 %1 次</translation>
    </message>
    <message>
        <source>%1 occurrences</source>
        <translation>出现 %1 次</translation>
    </message>
    <message>
        <source>Select a term to see it in context.</source>
        <translation>选择一个术语以查看其上下文。</translation>
    </message>
    <message>
        <source>The project&apos;s texts never use this term.</source>
        <translation>项目的文本中从未使用此术语。</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>None, since the term is not in the graph.</source>
        <translation>无，因为此术语不在图谱中。</translation>
    </message>
    <message>
        <source>Remove this relation</source>
        <translation>删除此关系</translation>
    </message>
    <message>
        <source>Synonyms that WordNet suggests</source>
        <translation>WordNet 建议的同义词</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Export the evaluation as JSON…</source>
        <translation>把评估导出为 JSON…</translation>
    </message>
    <message>
        <source>Evaluate on the history</source>
        <translation>用历史评估</translation>
    </message>
    <message>
        <source>Use a file of queries…</source>
        <translation>使用查询文件…</translation>
    </message>
    <message>
        <source>The project has changed since these figures were measured.</source>
        <translation>测得这些数据之后，项目已有变化。</translation>
    </message>
    <message>
        <source>Evaluate again</source>
        <translation>重新评估</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>Nothing to evaluate yet</source>
        <translation>还没有可评估的内容</translation>
    </message>
    <message>
        <source>Import test functions, and past tests whose steps use them.</source>
        <translation>请导入测试函数，以及在步骤中使用它们的以往测试。</translation>
    </message>
    <message>
        <source>How good are the recommendations here?</source>
        <translation>这里的推荐效果如何？</translation>
    </message>
    <message>
        <source>Testloom hides a quarter of your test files, learns from the rest, and checks what it recommends for the hidden steps. The project does not change.</source>
        <translation>Testloom 会隐藏四分之一的测试文件，从其余文件中学习，再检验它对被隐藏步骤的推荐。项目不会被改动。</translation>
    </message>
    <message>
        <source>Queries, with the functions that each wants</source>
        <translation>查询及各自期望的函数</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Hardest steps</source>
        <translation>最难的步骤</translation>
    </message>
    <message>
        <source>Share of concepts</source>
        <translation>概念占比</translation>
    </message>
    <message>
        <source>Query times</source>
        <translation>查询耗时</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>显著性</translation>
    </message>
    <message>
        <source>Export the evaluation</source>
        <translation>导出评估</translation>
    </message>
    <message>
        <source>Most frequent concepts in the graph (%)</source>
        <translation>图谱中最高频的概念（%）</translation>
    </message>
    <message>
        <source>%1: MAP %2 with %3% of the concepts</source>
        <translation>%1：使用 %3% 的概念时 MAP 为 %2</translation>
    </message>
    <message>
        <source>%1: %2 ms with %3 concepts</source>
        <translation>%1：%3 个概念时耗时 %2 毫秒</translation>
    </message>
    <message>
        <source>Concepts in the query</source>
        <translation>查询中的概念数</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>p of the Wilcoxon signed-rank test. Below 0.05, the difference is unlikely to be chance.</source>
        <translation>Wilcoxon 符号秩检验的 p 值。低于 0.05 时，差异不太可能出于偶然。</translation>
    </message>
    <message>
        <source>Mean average precision of the first ten results</source>
        <translation>前十个结果的平均精度均值</translation>
    </message>
    <message>
        <source>Mean reciprocal rank of the first right result</source>
        <translation>第一个正确结果的平均倒数排名</translation>
    </message>
    <message>
        <source>Mean recall: the share of wanted functions among the first ten</source>
        <translation>平均召回率：期望的函数出现在前十名中的比例</translation>
    </message>
    <message>
        <source>p of %1</source>
        <translation>%1 的 p 值</translation>
    </message>
    <message>
        <source>Differences between rankers</source>
        <translation>排序器之间的差异</translation>
    </message>
    <message>
        <source>Milliseconds a query</source>
        <translation>每次查询的毫秒数</translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation between a query&apos;s time and its number of concepts</source>
        <translation>查询耗时与其概念数之间的 Spearman 相关系数</translation>
    </message>
    <message>
        <source>Median ms</source>
        <translation>中位数（毫秒）</translation>
    </message>
    <message>
        <source>95% ms</source>
        <translation>95%（毫秒）</translation>
    </message>
    <message>
        <source>Average precision: 1 is wholly right</source>
        <translation>平均精度：1 表示完全正确</translation>
    </message>
    <message>
        <source>Ranked first</source>
        <translation>排第一的函数</translation>
    </message>
    <message>
        <source>Every query was answered wholly right.</source>
        <translation>所有查询的回答都完全正确。</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
    <message>
        <source>Test map</source>
        <translation>测试分布图</translation>
    </message>
    <message>
        <source>The map was cancelled.</source>
        <translation>已取消绘制分布图。</translation>
    </message>
    <message>
        <source>Mapping the tests…</source>
        <translation>正在绘制测试分布…</translation>
    </message>
    <message>
        <source>Mapping the tests</source>
        <translation>正在绘制测试分布</translation>
    </message>
    <message>
        <source>Principal component 1 (%1% of the variance)</source>
        <translation>主成分 1（占方差的 %1%）</translation>
    </message>
    <message>
        <source>Component 2 (%1%)</source>
        <translation>主成分 2（%1%）</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>原始：%1</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 至 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Cost (% of lines)</source>
        <translation>代价（行数的百分比）</translation>
    </message>
    <message>
        <source>Cost of localization</source>
        <translation>定位代价</translation>
    </message>
    <message>
        <source>Lines run: %L1 of %L2 (%3)</source>
        <translation>已执行：%L2 行中的 %L1 行（%3）</translation>
    </message>
    <message>
        <source>Lines run: %L1</source>
        <translation>已执行：%L1 行</translation>
    </message>
    <message>
        <source>Run by failing tests: %L1</source>
        <translation>被失败测试执行：%L1 行</translation>
    </message>
    <message>
        <source>Coverage by file</source>
        <translation>各文件的覆盖率</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>代码行</translation>
    </message>
    <message>
        <source>Run by failing tests</source>
        <translation>被失败测试执行</translation>
    </message>
    <message>
        <source>Only by passing tests</source>
        <translation>仅被通过测试执行</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>Source and charts</source>
        <translation>源代码和图表</translation>
    </message>
    <message>
        <source>Tests that run the same code lie close together.</source>
        <translation>执行相同代码的测试彼此靠近。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Which test runs which line.</source>
        <translation>哪个测试执行了哪一行。</translation>
    </message>
    <message>
        <source>The lines that were run in each file.</source>
        <translation>各文件中已执行的行。</translation>
    </message>
    <message>
        <source>No test runs a line.</source>
        <translation>没有测试执行任何行。</translation>
    </message>
    <message>
        <source>Order of the lines</source>
        <translation>代码行的顺序</translation>
    </message>
    <message>
        <source>Lines by suspicion</source>
        <translation>按可疑度排列</translation>
    </message>
    <message>
        <source>Lines by file</source>
        <translation>按文件排列</translation>
    </message>
    <message>
        <source>Coverage matrix</source>
        <translation>覆盖矩阵</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Lines, the most suspicious first</source>
        <translation>代码行，最可疑的在前</translation>
    </message>
    <message>
        <source>Lines, by file and number</source>
        <translation>代码行，按文件和行号排列</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Tests and the lines that they run</source>
        <translation>测试及其执行的行</translation>
    </message>
    <message>
        <source>Times run: %L1</source>
        <translation>执行次数：%L1</translation>
    </message>
    <message>
        <source>Not run by this test</source>
        <translation>此测试未执行</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Possibly CC</source>
        <translation>疑似偶然正确</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Working out the costs…</source>
        <translation>正在计算代价…</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Compare all detectors</source>
        <translation>比较所有检测器</translation>
    </message>
    <message>
        <source>The share of the lines that one reads before a faulty one</source>
        <translation>读到缺陷行之前要读的行所占的比例</translation>
    </message>
    <message>
        <source>Mark a faulty line</source>
        <translation>请标记缺陷行</translation>
    </message>
    <message>
        <source>Once you know the fault, select its line and press F. This tab then shows how well each CC detector did, and what flipping and trimming would have cost.</source>
        <translation>找到缺陷后，选中该行并按 F。此页随后会显示各偶然正确检测器的表现，以及翻转和剔除的代价。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Costing</source>
        <translation>正在计算代价</translation>
    </message>
    <message>
        <source>Comparing the detectors</source>
        <translation>正在比较检测器</translation>
    </message>
    <message>
        <source>You marked it as innocent, so it ranks last.</source>
        <translation>你已把它标为无辜，因此它排在最后。</translation>
    </message>
    <message>
        <source>A failure&apos;s stack trace names this line.</source>
        <translation>某次失败的堆栈中出现了此行。</translation>
    </message>
    <message>
        <source>Mark or unmark as &amp;innocent</source>
        <translation>标记或取消标记为无辜(&amp;I)</translation>
    </message>
    <message>
        <source>Mark or unmark as fau&amp;lty</source>
        <translation>标记或取消标记为缺陷(&amp;L)</translation>
    </message>
    <message>
        <source>The run was not analysed</source>
        <translation>未能分析此运行</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>No test run yet</source>
        <translation>还没有测试运行</translation>
    </message>
    <message>
        <source>This run has no test called %1.</source>
        <translation>此运行中没有名为 %1 的测试。</translation>
    </message>
    <message>
        <source>Export the analysis</source>
        <translation>导出分析</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>正在读取运行</translation>
    </message>
    <message>
        <source>Localizing</source>
        <translation>正在定位</translation>
    </message>
    <message>
        <source>Take the verdict back</source>
        <translation>撤回判定</translation>
    </message>
    <message>
        <source>Confirm as CC</source>
        <translation>确认为偶然正确</translation>
    </message>
    <message>
        <source>Clear as not CC</source>
        <translation>判为非偶然正确</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Mark as faulty</source>
        <translation>标为缺陷</translation>
    </message>
    <message>
        <source>Mark as innocent</source>
        <translation>标为无辜</translation>
    </message>
    <message>
        <source>The folder of the sources</source>
        <translation>源代码所在的文件夹</translation>
    </message>
    <message>
        <source>Choose the source folder</source>
        <translation>选择源代码文件夹</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>CC detector</source>
        <translation>偶然正确检测器</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Only the CC tests that you confirm change the ranking.</source>
        <translation>只有你确认为偶然正确的测试才会改变排名。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>What if all possibly CC tests had failed?</source>
        <translation>假如所有疑似偶然正确的测试都失败了，会怎样？</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>What if no possibly CC test had been run?</source>
        <translation>假如没有运行任何疑似偶然正确的测试，会怎样？</translation>
    </message>
    <message>
        <source>A coincidentally correct (CC) test passes although it runs the fault.</source>
        <translation>偶然正确（CC）的测试执行了缺陷，却仍然通过。</translation>
    </message>
    <message>
        <source>Ensemble and test code settings…</source>
        <translation>集成模型和测试代码设置…</translation>
    </message>
    <message>
        <source>All, in %1 groups</source>
        <translation>全部，共 %1 组</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>所有测试</translation>
    </message>
    <message>
        <source>To chase one fault at a time, choose a group of similar failing tests.</source>
        <translation>若想一次只追查一个缺陷，请选择一组相似的失败测试。</translation>
    </message>
    <message>
        <source>%1 chosen test</source>
        <translation>选定的 %1 个测试</translation>
    </message>
    <message>
        <source>%1 chosen tests</source>
        <translation>选定的 %1 个测试</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>PCA keeps</source>
        <translation>PCA 保留</translation>
    </message>
    <message>
        <source>&amp;Rank test code too</source>
        <translation>测试代码也参与排名(&amp;R)</translation>
    </message>
    <message>
        <source>Localization settings</source>
        <translation>定位设置</translation>
    </message>
    <message>
        <source>The Forest and SVM detectors</source>
        <translation>随机森林和支持向量机检测器</translation>
    </message>
    <message>
        <source>Lines (Combo1)</source>
        <translation>单行（Combo1）</translation>
    </message>
    <message>
        <source>Pairs of lines (Combo2)</source>
        <translation>两行组合（Combo2）</translation>
    </message>
    <message>
        <source>Triples of lines (Combo3)</source>
        <translation>三行组合（Combo3）</translation>
    </message>
    <message>
        <source>&amp;Features</source>
        <translation>特征(&amp;F)</translation>
    </message>
    <message>
        <source>60% of the dimensions</source>
        <translation>60% 的维度</translation>
    </message>
    <message>
        <source>60% of the variance</source>
        <translation>60% 的方差</translation>
    </message>
    <message>
        <source>&amp;PCA keeps</source>
        <translation>PCA 保留(&amp;P)</translation>
    </message>
    <message>
        <source>Tests judged at a time (&amp;K)</source>
        <translation>每次判定的测试数(&amp;K)</translation>
    </message>
    <message>
        <source>Models that &amp;vote (p)</source>
        <translation>投票的模型数 p(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Trees in a forest</source>
        <translation>每个森林的树数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>Paths &amp;match</source>
        <translation>路径匹配(&amp;M)</translation>
    </message>
    <message>
        <source>This regular expression leaves out %1 of the run&apos;s %2 files.</source>
        <translation>此正则表达式排除了本次运行 %2 个文件中的 %1 个。</translation>
    </message>
    <message>
        <source>Change the pattern for test code</source>
        <translation>更改测试代码的模式</translation>
    </message>
    <message>
        <source>Show %1 warning</source>
        <translation>显示 %1 条警告</translation>
    </message>
    <message>
        <source>Show %1 warnings</source>
        <translation>显示 %1 条警告</translation>
    </message>
    <message>
        <source>Failing tests with no coverage</source>
        <translation>没有覆盖率的失败测试</translation>
    </message>
    <message>
        <source>Other tests with no coverage</source>
        <translation>没有覆盖率的其他测试</translation>
    </message>
    <message>
        <source>Tests with coverage and no result</source>
        <translation>有覆盖率而无结果的测试</translation>
    </message>
    <message>
        <source>Names that several results fit</source>
        <translation>可对应多个结果的名称</translation>
    </message>
    <message>
        <source>Warnings of this run</source>
        <translation>此运行的警告</translation>
    </message>
    <message>
        <source>The files of this run have changed.</source>
        <translation>此运行的文件已有变化。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>What is ranked</source>
        <translation>排名对象</translation>
    </message>
    <message>
        <source>A range is a tie: the tests cannot tell those lines apart.</source>
        <translation>区间表示并列：现有测试无法区分这些行。</translation>
    </message>
    <message>
        <source>The rank before any CC test was flipped or trimmed.</source>
        <translation>翻转或剔除偶然正确的测试之前的名次。</translation>
    </message>
    <message>
        <source>The failing tests that run the line, after CC handling.</source>
        <translation>处理偶然正确之后，执行此行的失败测试数。</translation>
    </message>
    <message>
        <source>The passing tests that run the line, after CC handling.</source>
        <translation>处理偶然正确之后，执行此行的通过测试数。</translation>
    </message>
    <message>
        <source>Of a function or file, its best line. It is grey if the selected test does not run it.</source>
        <translation>对于函数或文件，指其中最可疑的行。所选测试未执行它时显示为灰色。</translation>
    </message>
    <message>
        <source>Lines in a stack &amp;trace</source>
        <translation>堆栈中出现的行(&amp;T)</translation>
    </message>
    <message>
        <source>Lines &amp;changed since a git revision…</source>
        <translation>自某个 git 版本以来改动的行(&amp;C)…</translation>
    </message>
    <message>
        <source>Lines that the &amp;selected test runs</source>
        <translation>所选测试执行的行(&amp;S)</translation>
    </message>
    <message>
        <source>Show only…</source>
        <translation>只显示…</translation>
    </message>
    <message>
        <source>To compare with a revision, first choose the source folder in the run&apos;s menu.</source>
        <translation>若要与某个版本比较，请先在运行菜单中选择源代码文件夹。</translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>改动的行</translation>
    </message>
    <message>
        <source>Show only the lines changed since this commit, branch or tag:</source>
        <translation>只显示自此提交、分支或标签以来改动的行：</translation>
    </message>
    <message>
        <source>Asking git</source>
        <translation>正在查询 git</translation>
    </message>
    <message>
        <source>There is no line to rank.</source>
        <translation>没有可排名的行。</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>已筛选</translation>
    </message>
    <message>
        <source>&amp;Import another run…</source>
        <translation>导入另一次运行(&amp;I)…</translation>
    </message>
    <message>
        <source>Re&amp;load its files</source>
        <translation>重新加载其文件(&amp;L)</translation>
    </message>
    <message>
        <source>Choose the &amp;source folder…</source>
        <translation>选择源代码文件夹(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Manage runs</source>
        <translation>管理运行</translation>
    </message>
    <message>
        <source>%1
%2 of %3 tests fail. Read on %4.</source>
        <translation>%1
%3 个测试中有 %2 个失败。读取于 %4。</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>重命名运行</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>移除运行</translation>
    </message>
    <message>
        <source>Removed %1. Undo brings it back.</source>
        <translation>已移除 %1。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Reloading the run</source>
        <translation>正在重新加载运行</translation>
    </message>
    <message>
        <source>%1 · %2 covered</source>
        <translation>%1 · 已覆盖 %2</translation>
    </message>
    <message>
        <source>Not found: choose the source folder…</source>
        <translation>未找到：请选择源代码文件夹…</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How often the selected test runs the line.</source>
        <translation>所选测试执行此行的次数。</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>The selected test</source>
        <translation>所选的测试</translation>
    </message>
    <message>
        <source>Select a test to see why it has its verdict.</source>
        <translation>选择一个测试以查看其判定的原因。</translation>
    </message>
    <message>
        <source>Take that back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Nearest failing test</source>
        <translation>最接近的失败测试</translation>
    </message>
    <message>
        <source>%1 of their lines in common</source>
        <translation>两者有 %1 的行相同</translation>
    </message>
    <message>
        <source>Suspicious lines that both run</source>
        <translation>两者都执行的可疑行</translation>
    </message>
    <message>
        <source>Stack trace, innermost first</source>
        <translation>堆栈，最内层在前</translation>
    </message>
    <message>
        <source>Checks to add</source>
        <translation>建议添加的检查</translation>
    </message>
    <message>
        <source>Which tests are listed</source>
        <translation>列出哪些测试</translation>
    </message>
    <message>
        <source>There is no such test.</source>
        <translation>没有这样的测试。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>How likely the detector finds it that the test is CC.</source>
        <translation>检测器认为此测试属于偶然正确的可能性。</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>How many of the ensemble&apos;s models took the test for a failing one.</source>
        <translation>集成模型中把此测试判为失败的模型数。</translation>
    </message>
    <message>
        <source>Confirm as CC, or take that back</source>
        <translation>确认为偶然正确，或撤回</translation>
    </message>
    <message>
        <source>Clear as not CC, or take that back</source>
        <translation>判为非偶然正确，或撤回</translation>
    </message>
    <message>
        <source>Localize for the selected failing tests</source>
        <translation>针对所选的失败测试定位</translation>
    </message>
    <message>
        <source>Select a passing test first: only those can be CC.</source>
        <translation>请先选择通过的测试：只有它们才可能是偶然正确。</translation>
    </message>
    <message>
        <source>Select one or more failing tests first.</source>
        <translation>请先选择一个或多个失败的测试。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图谱</translation>
    </message>
    <message>
        <source>Double-click to draw more neighbours.</source>
        <translation>双击可绘出更多相邻节点。</translation>
    </message>
    <message>
        <source>Provisional: nobody has reviewed this term yet.</source>
        <translation>暂定：还没有人审核过此术语。</translation>
    </message>
    <message>
        <source>See it in context</source>
        <translation>查看上下文</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Recommend functions for it</source>
        <translation>为它推荐函数</translation>
    </message>
    <message>
        <source>About the selection</source>
        <translation>所选内容的详情</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻节点</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>相邻节点</translation>
    </message>
    <message>
        <source>Show or hide: %1</source>
        <translation>显示或隐藏：%1</translation>
    </message>
    <message>
        <source>Expand or collapse</source>
        <translation>展开或收起</translation>
    </message>
    <message>
        <source>Start from this node</source>
        <translation>从此节点开始</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>Export the whole graph as &amp;GraphML…</source>
        <translation>把整个图谱导出为 GraphML(&amp;G)…</translation>
    </message>
    <message>
        <source>Double-click a node to open or close it</source>
        <translation>双击节点可展开或收起</translation>
    </message>
    <message>
        <source>The graph is empty</source>
        <translation>图谱是空的</translation>
    </message>
    <message>
        <source>It is built from manuals, test functions and past steps.</source>
        <translation>图谱由手册、测试函数和以往的步骤构建。</translation>
    </message>
    <message>
        <source>“%1” is not in the graph.</source>
        <translation>“%1”不在图谱中。</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>导出图谱</translation>
    </message>
    <message>
        <source>Find a concept, function, parameter or step</source>
        <translation>查找概念、函数、参数或步骤</translation>
    </message>
    <message>
        <source>No node has these words in its name.</source>
        <translation>没有节点的名称含有这些词。</translation>
    </message>
    <message>
        <source>Make “%1” a concept</source>
        <translation>把“%1”设为概念</translation>
    </message>
    <message>
        <source>“%1” is a concept now. Click it to give it a synonym.</source>
        <translation>“%1”现在是概念了。点击它可添加同义词。</translation>
    </message>
    <message>
        <source>Review “%1”</source>
        <translation>审核“%1”</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The strongest paths</source>
        <translation>最强的路径</translation>
    </message>
    <message>
        <source>its name or description</source>
        <translation>其名称或描述</translation>
    </message>
    <message>
        <source>Meta-path</source>
        <translation>元路径</translation>
    </message>
    <message>
        <source>From the step to the function</source>
        <translation>从步骤到函数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Under evidence, the path&apos;s part of the score. Under tokter, the product of its edges&apos; weights.</source>
        <translation>使用 evidence 时，为该路径对得分的贡献；使用 tokter 时，为其各边权重之积。</translation>
    </message>
    <message>
        <source>Test step</source>
        <translation>测试步骤</translation>
    </message>
    <message>
        <source>Type a test step, or paste a whole test case with one step a line</source>
        <translation>输入一个测试步骤，或粘贴整个测试用例（每行一个步骤）</translation>
    </message>
    <message>
        <source>The selected function</source>
        <translation>所选的函数</translation>
    </message>
    <message>
        <source>Back to the step</source>
        <translation>回到步骤</translation>
    </message>
    <message>
        <source>The functions were not indexed</source>
        <translation>未能为函数建立索引</translation>
    </message>
    <message>
        <source>Copy call</source>
        <translation>复制调用</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Put in script</source>
        <translation>放入脚本</translation>
    </message>
    <message>
        <source>Copy script</source>
        <translation>复制脚本</translation>
    </message>
    <message>
        <source>The script is copied.</source>
        <translation>脚本已复制。</translation>
    </message>
    <message>
        <source>Use all</source>
        <translation>全部采用</translation>
    </message>
    <message>
        <source>Record the whole case as history</source>
        <translation>把整个用例记入历史</translation>
    </message>
    <message>
        <source>No test functions yet</source>
        <translation>还没有测试函数</translation>
    </message>
    <message>
        <source>Import your test code, or a table of functions, and Testloom recommends them for a step.</source>
        <translation>导入测试代码或函数表后，Testloom 就能为步骤推荐函数。</translation>
    </message>
    <message>
        <source>Indexing the functions</source>
        <translation>正在为函数建立索引</translation>
    </message>
    <message>
        <source>Select a function to see why it is recommended.</source>
        <translation>选择一个函数以查看推荐理由。</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>Recorded as history, which the next query learns from. Edit &gt; Undo takes it back.</source>
        <translation>已记入历史，下次查询会从中学习。可用“编辑 &gt; 撤销”撤回。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Similar past steps</source>
        <translation>相似的以往步骤</translation>
    </message>
    <message>
        <source>%1% alike</source>
        <translation>相似度 %1%</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>文档说明</translation>
    </message>
    <message>
        <source>Recommended functions</source>
        <translation>推荐的函数</translation>
    </message>
    <message>
        <source>The functions that implement the step appear here as you type.</source>
        <translation>输入时，实现该步骤的函数会显示在这里。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Tests that use the function</source>
        <translation>使用此函数的测试</translation>
    </message>
    <message>
        <source>No past test uses this function.</source>
        <translation>以往的测试都没有使用此函数。</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Latest run</source>
        <translation>最近一次运行</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>概念</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>涉及</translation>
    </message>
    <message>
        <source>Implements</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>同义</translation>
    </message>
    <message>
        <source>Hyponym</source>
        <translation>下位</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>实现者</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Broader</source>
        <translation>上位词</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>下位词</translation>
    </message>
    <message>
        <source>The work failed unexpectedly: %1.</source>
        <translation>任务意外失败：%1。</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>正在读取项目…</translation>
    </message>
    <message>
        <source>Relate “%1” to “%2”</source>
        <translation>关联“%1”与“%2”</translation>
    </message>
    <message>
        <source>Remove a relation</source>
        <translation>删除关系</translation>
    </message>
    <message>
        <source>The relation is removed, and no rebuild brings it back. Ctrl+Z undoes this.</source>
        <translation>关系已删除，重建图谱也不会恢复它。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Cancelled. The project is as it was.</source>
        <translation>已取消。项目保持原样。</translation>
    </message>
    <message>
        <source>Testloom projects</source>
        <translation>Testloom 项目</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Create a project from a folder</source>
        <translation>从文件夹创建项目</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Nothing to export on this screen</source>
        <translation>此页面没有可导出的内容</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save the new project as</source>
        <translation>新项目保存为</translation>
    </message>
    <message>
        <source>That file exists already. Open it, or choose another name.</source>
        <translation>该文件已存在。请打开它，或换一个名称。</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. It comes with no warranty.</source>
        <translation>本程序是自由软件，依据 GNU 通用公共许可证第 3 版发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>About Testloom</source>
        <translation>关于 Testloom</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>Create a project from a &amp;folder…</source>
        <translation>从文件夹创建项目(&amp;F)…</translation>
    </message>
    <message>
        <source>Reads the tests, libraries, manuals and coverage that the folder holds.</source>
        <translation>读取文件夹中的测试、库、手册和覆盖率。</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>A project is one file, and saves itself as you work.</source>
        <translation>一个项目就是一个文件，工作时会自动保存。</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>A small system with a manual, tests and one fault, to try every screen on.</source>
        <translation>一个带有手册、测试和一处缺陷的小系统，可用来试用每个页面。</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a fol&amp;der…</source>
        <translation>导入文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Testloom</source>
        <translation>关于 Testloom(&amp;A)</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Use only &amp;reviewed concepts</source>
        <translation>只使用审核过的概念(&amp;R)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Otherwise the likeliest pending terms stand in the graph until they are decided.</source>
        <translation>否则，最有可能的待审术语会在做出决定之前暂时留在图谱中。</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>本项目</translation>
    </message>
    <message>
        <source>Change which concepts are used</source>
        <translation>更改所用的概念</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 distinct step</source>
        <translation>%1 个不同的步骤</translation>
    </message>
    <message>
        <source>%1 distinct steps</source>
        <translation>%1 个不同的步骤</translation>
    </message>
    <message>
        <source>%1 concept</source>
        <translation>%1 个概念</translation>
    </message>
    <message>
        <source>%1 concepts</source>
        <translation>%1 个概念</translation>
    </message>
    <message>
        <source>%1 relation</source>
        <translation>%1 条关系</translation>
    </message>
    <message>
        <source>%1 relations</source>
        <translation>%1 条关系</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Or drop a project, a folder or some files on this window.</source>
        <translation>也可以把项目、文件夹或文件拖到此窗口。</translation>
    </message>
    <message>
        <source>The graph was not rebuilt, so the screens may lack the latest changes.</source>
        <translation>图谱未能重建，各页面可能缺少最新的更改。</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Does one of these calls mark a step?</source>
        <translation>这些调用中是否有步骤标记？</translation>
    </message>
    <message>
        <source>Use as step marker</source>
        <translation>用作步骤标记</translation>
    </message>
    <message>
        <source>%1, such as “%2”</source>
        <translation>%1，例如“%2”</translation>
    </message>
    <message>
        <source>%1 call</source>
        <translation>%1 次调用</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 次调用</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Step markers</source>
        <translation>步骤标记</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Read as UTF-8, with the common step markers and nothing left out.</source>
        <translation>按 UTF-8 读取，使用常见的步骤标记，不排除任何内容。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>It is not on this machine. The project keeps what it gave.</source>
        <translation>它不在本机上。项目仍保留它提供的内容。</translation>
    </message>
    <message>
        <source>It gave %1.</source>
        <translation>它提供了 %1。</translation>
    </message>
    <message>
        <source>Show its faults</source>
        <translation>查看其缺陷</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>What each file holds</source>
        <translation>按各文件的内容判断</translation>
    </message>
    <message>
        <source>What the file holds</source>
        <translation>按文件的内容判断</translation>
    </message>
    <message>
        <source>Calls that begin a step, such as log_step, logger.info</source>
        <translation>标志步骤开始的调用，例如 log_step, logger.info</translation>
    </message>
    <message>
        <source>Paths or functions, such as legacy/*, *.debug_*</source>
        <translation>路径或函数，例如 legacy/*, *.debug_*</translation>
    </message>
    <message>
        <source>The start of the file</source>
        <translation>文件的开头</translation>
    </message>
    <message>
        <source>&amp;Read as</source>
        <translation>读取为(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>工作表(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;markers</source>
        <translation>步骤标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>排除(&amp;L)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Every sheet with known columns</source>
        <translation>所有含已知列的工作表</translation>
    </message>
    <message>
        <source>This gives %1.</source>
        <translation>将得到 %1。</translation>
    </message>
    <message>
        <source>%1 gave %2.</source>
        <translation>%1 提供了 %2。</translation>
    </message>
    <message>
        <source>Imported %1 sources.</source>
        <translation>已导入 %1 个来源。</translation>
    </message>
    <message>
        <source>There is %1 warning.</source>
        <translation>有 %1 条警告。</translation>
    </message>
    <message>
        <source>There are %1 warnings.</source>
        <translation>有 %1 条警告。</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Refreshing</source>
        <translation>正在刷新</translation>
    </message>
    <message>
        <source>No file has changed.</source>
        <translation>没有文件发生变化。</translation>
    </message>
    <message>
        <source>%1 file had changed.</source>
        <translation>有 %1 个文件发生了变化。</translation>
    </message>
    <message>
        <source>%1 files had changed.</source>
        <translation>有 %1 个文件发生了变化。</translation>
    </message>
    <message>
        <source>The selected source</source>
        <translation>所选的来源</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>No warnings</source>
        <translation>没有警告</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>上次读取</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Import folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Refresh all</source>
        <translation>全部刷新</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Read this file differently…</source>
        <translation>换一种方式读取此文件…</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Start with your test repository</source>
        <translation>从你的测试代码库开始</translation>
    </message>
    <message>
        <source>Import or drop a checkout, and Testloom reads its test code and manuals. Spreadsheets, documents and coverage files can be added too.</source>
        <translation>导入或拖入一份检出的代码，Testloom 会读取其中的测试代码和手册。也可以添加电子表格、文档和覆盖率文件。</translation>
    </message>
    <message>
        <source>%1 sources</source>
        <translation>%1 个来源</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Removed %1 from the project. Undo brings it back.</source>
        <translation>已从项目中移除 %1。撤销即可恢复。</translation>
    </message>
    <message>
        <source>The table’s first rows</source>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Export as &amp;SVG…</source>
        <translation>导出为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>Writing the rows…</source>
        <translation>正在写入各行…</translation>
    </message>
    <message>
        <source>The table changed while it was being written. Try again.</source>
        <translation>写入过程中表格发生了变化。请重试。</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>筛选：%1</translation>
    </message>
    <message>
        <source>Copy and export</source>
        <translation>复制和导出</translation>
    </message>
    <message>
        <source>&amp;Copy rows</source>
        <translation>复制行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>排序依据(&amp;S)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>“%1” is not a role. Write action or check.</source>
        <translation>“%1”不是有效的角色。请写 action 或 check。</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Lead in MAP</source>
        <translation>MAP 领先</translation>
    </message>
    <message>
        <source>Below 0, the other ranker is the better one.</source>
        <translation>小于 0 表示另一个排序器更好。</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>本页面</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何页面</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>适用范围</translation>
    </message>
    <message>
        <source>&amp;Cancel the running job</source>
        <translation>取消正在运行的任务(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation>下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous pane</source>
        <translation>上一个窗格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Export “%1” as CSV…</source>
        <translation>将“%1”导出为 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>%1 distinct occurrence</source>
        <translation>出现 %1 次（重复的不计）</translation>
    </message>
    <message>
        <source>%1 distinct occurrences</source>
        <translation>出现 %1 次（重复的不计）</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Restore it from a copy.</source>
        <translation>文件已损坏或不完整。请从副本恢复。</translation>
    </message>
    <message>
        <source>The name is not UTF-8, so this was not read. Rename it.</source>
        <translation>名称不是 UTF-8 编码，因此未读取。请重命名。</translation>
    </message>
    <message>
        <source>This is not %1 text. Name the file’s encoding (--encoding), such as GB18030, windows-1252 or UTF-16LE, or save it as UTF-8.</source>
        <translation>这不是 %1 文本。请指定文件的编码（--encoding），例如 GB18030、windows-1252 或 UTF-16LE，或将其另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This file is also an input, and was left as it is. Choose another name.</source>
        <translation>此文件同时是输入文件，未被改动。请换一个文件名。</translation>
    </message>
    <message>
        <source>This file is a project or another database, and was left as it is. Choose another name.</source>
        <translation>此文件是项目或其他数据库，未被改动。请换一个文件名。</translation>
    </message>
    <message>
        <source>This definition’s pattern takes too long on some steps, and was not linked to them. Avoid a repetition inside a repetition.</source>
        <translation>此定义的模式匹配某些步骤时耗时过长，因此未与这些步骤关联。请避免在重复中嵌套重复。</translation>
    </message>
    <message>
        <source>This chain of calls or branches is longer than the limit of %1 links.</source>
        <translation>此调用链或分支链的长度超过 %1 节的上限。</translation>
    </message>
    <message>
        <source>Test code is read from files with these endings: %1</source>
        <translation>测试代码只从具有以下扩展名的文件读取：%1</translation>
    </message>
    <message>
        <source>“%1” was not kept, since it is unclear which parameter it belongs to. Give each parameter a row, or one item between bars.</source>
        <translation>无法确定“%1”属于哪个参数，因此未保留。请让每个参数各占一行，或用竖线分隔，每个参数一项。</translation>
    </message>
    <message>
        <source>Flaky tests, which failed and then passed, left out (%1): %2.</source>
        <translation>先失败后通过的不稳定测试，已排除（%1 个）：%2。</translation>
    </message>
    <message>
        <source>Tests that both passed and failed, counted as failing (%1): %2. They may be flaky, or share a name.</source>
        <translation>既有通过又有失败结果的测试，按失败计（%1 个）：%2。它们可能不稳定，也可能重名。</translation>
    </message>
    <message>
        <source>Source files that seem to have changed since the tests ran (%1): %2.</source>
        <translation>测试运行后似乎已改动的源文件（%1 个）：%2。</translation>
    </message>
    <message>
        <source>A source line lacks its number or its count.</source>
        <translation>有一个源代码行缺少行号或计数。</translation>
    </message>
    <message>
        <source>One value of the JSON is longer than the limit of %1 MiB.</source>
        <translation>JSON 中有一个值的长度超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>A failing testcase has no name, and is left out. It says: “%1”</source>
        <translation>一个失败的 testcase 没有名称，已排除。其内容为：“%1”</translation>
    </message>
    <message>
        <source>A testcase has no name, and is left out. The run may have been interrupted.</source>
        <translation>一个 testcase 没有名称，已排除。运行可能曾被中断。</translation>
    </message>
    <message>
        <source>Test results with no coverage lie here, and were not read. To give them to the latest run, import their file.</source>
        <translation>这里有测试结果，但没有对应的覆盖率，因此未读取。若要把它们用于最近一次运行，请导入结果文件本身。</translation>
    </message>
    <message>
        <source>The line that was marked here is gone, so its mark was removed.</source>
        <translation>此处标记过的行已不存在，因此其标记已清除。</translation>
    </message>
    <message>
        <source>%1 skipped test is left out.</source>
        <translation>已排除 %1 个跳过的测试。</translation>
    </message>
    <message>
        <source>%1 skipped tests are left out.</source>
        <translation>已排除 %1 个跳过的测试。</translation>
    </message>
    <message>
        <source>Each line is scored by the failing and the passing tests that run it. A high score makes the line a likely place of the fault, but does not prove it.</source>
        <translation>每一行按执行它的失败测试和通过测试评分。得分高说明缺陷可能在该行，但并非证明。</translation>
    </message>
    <message>
        <source>Read the suspects in the order of their ranks, beside the messages of the failing tests. Lines that tie cannot be told apart until a test runs only some of them.</source>
        <translation>请对照失败测试的消息，按排名依次查看可疑行。并列的行无法区分，除非有测试只执行其中一部分。</translation>
    </message>
    <message>
        <source>The test %1 passed, but ran no measured line. Check that the command finds it.</source>
        <translation>测试 %1 已通过，但没有执行任何被测量的行。请检查命令能否找到它。</translation>
    </message>
    <message>
        <source>A recorded answer uses “%1”, which is no longer in the project. The answer is kept, and does not pass to a namesake.</source>
        <translation>一个记录的步骤使用了“%1”，但项目中已没有此函数。该记录仍然保留，且不会转给同名函数。</translation>
    </message>
    <message>
        <source>The project is damaged: it lacks its last %1 bytes, as after a copy that was cut short. It was left untouched. Restore it from a copy.</source>
        <translation>项目已损坏：末尾缺少 %1 字节，可能是复制中断所致。文件未被改动。请从副本恢复。</translation>
    </message>
    <message>
        <source>WordNet is missing, so English terms and answers are poorer. Install wordnet-base, or set TESTLOOM_WORDNET to its folder.</source>
        <translation>缺少 WordNet，英文术语和推荐结果的质量会下降。请安装 wordnet-base，或将 TESTLOOM_WORDNET 设为其所在的文件夹。</translation>
    </message>
    <message>
        <source>The Chinese dictionary is missing, so Chinese terms and answers are poorer. Install python3-jieba, or set TESTLOOM_JIEBA to its dict.txt.</source>
        <translation>缺少中文词典，中文术语和推荐结果的质量会下降。请安装 python3-jieba，或将 TESTLOOM_JIEBA 设为其 dict.txt 的路径。</translation>
    </message>
    <message>
        <source>“%1” has changed since it was imported.</source>
        <translation>“%1”在导入后已有改动。</translation>
    </message>
    <message>
        <source>%1 sources have changed since they were imported.</source>
        <translation>%1 个来源在导入后已有改动。</translation>
    </message>
    <message>
        <source>Functions and statements tried: %1. Unchecked: %2. Not tried: %3.</source>
        <translation>已试验的函数和语句：%1。未被检查：%2。未试验：%3。</translation>
    </message>
    <message>
        <source>These tests still pass %1: %2</source>
        <translation>%1，这些测试仍然通过：%2</translation>
    </message>
    <message>
        <source>A larger --budget tries more. With --project, the next audit goes on from this one.</source>
        <translation>加大 --budget 可试验更多。使用 --project 时，下次审查会接着本次继续。</translation>
    </message>
    <message>
        <source>Try only the code that has changed since a git revision.</source>
        <translation>只试验自某个 git 版本以来改动过的代码。</translation>
    </message>
    <message>
        <source>An audit has no CSV report.</source>
        <translation>审查没有 CSV 报告。</translation>
    </message>
    <message>
        <source>Some tests fail, and are left out. diagnose looks for their cause.</source>
        <translation>部分测试失败，已排除在外。diagnose 可查找其原因。</translation>
    </message>
    <message>
        <source>The experiments stopped. %1</source>
        <translation>试验已停止。%1</translation>
    </message>
    <message>
        <source>Find the code that a folder&apos;s tests run and do not check.</source>
        <translation>找出文件夹的测试执行了却未检查的代码。</translation>
    </message>
    <message>
        <source>Trying small changes on a copy, for at most %1 s. Ctrl+C stops.</source>
        <translation>正在副本上试验小改动，最多 %1 秒。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Run a folder&apos;s tests, and rank the lines that may make them fail.</source>
        <translation>运行文件夹的测试，并对可能导致失败的代码行排序。</translation>
    </message>
    <message>
        <source>Compare with this run of the project.</source>
        <translation>与项目中的这次运行比较。</translation>
    </message>
    <message>
        <source>Failing tests:</source>
        <translation>失败的测试：</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>……另有 %1 个</translation>
    </message>
    <message>
        <source>Suspects:</source>
        <translation>可疑位置：</translation>
    </message>
    <message>
        <source>Cause %1 of %2</source>
        <translation>原因 %1，共 %2 个</translation>
    </message>
    <message>
        <source>Since the run %1</source>
        <translation>自运行 %1 以来</translation>
    </message>
    <message>
        <source>Newly failing</source>
        <translation>新失败</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>仍失败</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The first suspects, before any experiment:</source>
        <translation>试验前最可疑的位置：</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>--against needs a project, which keeps the runs.</source>
        <translation>--against 需要一个保存各次运行的项目。</translation>
    </message>
    <message>
        <source>Keep the run in this project, which is made if it is missing.</source>
        <translation>把运行保存到此项目；项目不存在则创建。</translation>
    </message>
    <message>
        <source>The runner, where several fit the folder: %1.</source>
        <translation>有多个运行器适用时选用的运行器：%1。</translation>
    </message>
    <message>
        <source>The most time for experiments; 0 is none.</source>
        <translation>试验的最长时间；0 表示不试验。</translation>
    </message>
    <message>
        <source>The processes that run tests at a time. Default: one a core.</source>
        <translation>同时运行测试的进程数。默认每个核心一个。</translation>
    </message>
    <message>
        <source>Show the output of the build and the tests.</source>
        <translation>显示构建和测试的输出。</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>正在运行：%1</translation>
    </message>
    <message>
        <source>The folder can also be run with --runner %1.</source>
        <translation>此文件夹也可用 --runner %1 运行。</translation>
    </message>
    <message>
        <source>From a red suite to the guilty line, and from a step to its code.</source>
        <translation>从失败的测试到出错的代码行，从测试步骤到实现它的代码。</translation>
    </message>
    <message>
        <source>The project to open, or a folder to diagnose.</source>
        <translation>要打开的项目，或要诊断的文件夹。</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>去掉 %1 后</translation>
    </message>
    <message>
        <source>with %1 for its whole body</source>
        <translation>把整个函数体换成 %1 后</translation>
    </message>
    <message>
        <source>with %1 for %2</source>
        <translation>把 %2 换成 %1 后</translation>
    </message>
    <message>
        <source>Only the failing tests were run. The others stand as they were in the run before.</source>
        <translation>只运行了失败的测试。其余测试沿用上次运行的结果。</translation>
    </message>
    <message>
        <source>The editor could not be started. Its command is in Settings.</source>
        <translation>无法启动编辑器。其命令可在“设置”中修改。</translation>
    </message>
    <message>
        <source>A function was broken on purpose and its tests did not notice, so the changed source is not what they run. They may use an installed or a prebuilt copy.</source>
        <translation>故意破坏了一个函数，但其测试没有察觉，可见它们运行的不是改动后的源码。它们可能使用了已安装或预先构建的副本。</translation>
    </message>
    <message>
        <source>The unchanged source does not build in a working copy.</source>
        <translation>未改动的源码在工作副本中无法构建。</translation>
    </message>
    <message>
        <source>Trying small changes</source>
        <translation>正在试验小改动</translation>
    </message>
    <message>
        <source>The time was up before the first change had been tried.</source>
        <translation>第一个改动尚未试完，时间就已用尽。</translation>
    </message>
    <message>
        <source>It is not yet clear which passing tests run the fault, so none is flagged.</source>
        <translation>尚不清楚哪些通过的测试执行了缺陷，因此未作标记。</translation>
    </message>
    <message>
        <source>%1 CC by trial</source>
        <translation>%1 个经试验的偶然正确</translation>
    </message>
    <message>
        <source>Belief</source>
        <translation>置信</translation>
    </message>
    <message>
        <source>Flags a passing test only when it almost surely runs the fault, or runs a line that you marked as faulty.</source>
        <translation>仅当通过的测试几乎肯定执行了缺陷，或执行了你标为缺陷的行时，才标记它。</translation>
    </message>
    <message>
        <source>Its lines hold %1 of the suspicion, which is too little to flag it.</source>
        <translation>它执行的行占全部嫌疑的 %1，不足以标记。</translation>
    </message>
    <message>
        <source>It passes, yet it runs a line that is marked as faulty.</source>
        <translation>它执行了标为缺陷的行，却仍然通过。</translation>
    </message>
    <message>
        <source>It runs no line that is marked as faulty.</source>
        <translation>它没有执行任何标为缺陷的行。</translation>
    </message>
    <message>
        <source>CC: lacks a check</source>
        <translation>偶然正确：缺少检查</translation>
    </message>
    <message>
        <source>CC: lacks an input</source>
        <translation>偶然正确：缺少输入</translation>
    </message>
    <message>
        <source>CC, not tried</source>
        <translation>偶然正确，未试验</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Coverage, with the words and stack traces of the failures, and what experiments found.</source>
        <translation>覆盖率，加上失败信息中的词语、堆栈和试验结果。</translation>
    </message>
    <message>
        <source>No failing test runs it.</source>
        <translation>没有失败的测试执行它。</translation>
    </message>
    <message>
        <source>%1 of %2 failing tests</source>
        <translation>%2 个失败测试中的 %1 个</translation>
    </message>
    <message>
        <source>the failing test</source>
        <translation>失败的测试</translation>
    </message>
    <message>
        <source>all %1 failing tests</source>
        <translation>全部 %1 个失败的测试</translation>
    </message>
    <message>
        <source>Run by %1, and no passing one.</source>
        <translation>%1执行了它，通过的测试都没有。</translation>
    </message>
    <message>
        <source>Run by %1, and %2 passing.</source>
        <translation>%1和 %2 个通过的测试执行了它。</translation>
    </message>
    <message>
        <source>the code does not build</source>
        <translation>代码无法构建</translation>
    </message>
    <message>
        <source>the failing test passes</source>
        <translation>失败的测试通过了</translation>
    </message>
    <message>
        <source>all %1 failing tests pass</source>
        <translation>全部 %1 个失败的测试都通过了</translation>
    </message>
    <message>
        <source>%1 of %2 failing tests passes</source>
        <translation>%2 个失败测试中有 %1 个通过了</translation>
    </message>
    <message>
        <source>%1 of %2 failing tests pass</source>
        <translation>%2 个失败测试中有 %1 个通过了</translation>
    </message>
    <message>
        <source>it fails in another way</source>
        <translation>失败方式变了</translation>
    </message>
    <message>
        <source>it fails as before</source>
        <translation>失败方式不变</translation>
    </message>
    <message>
        <source>no test fails</source>
        <translation>没有测试失败</translation>
    </message>
    <message>
        <source>%1 passing test fails</source>
        <translation>%1 个原本通过的测试失败</translation>
    </message>
    <message>
        <source>%1 passing tests fail</source>
        <translation>%1 个原本通过的测试失败</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1，但 %2</translation>
    </message>
    <message>
        <source>%1 and no other fails</source>
        <translation>%1，且没有其他测试失败</translation>
    </message>
    <message>
        <source>%1 and no other that was tried fails</source>
        <translation>%1，且试过的其他测试都未失败</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>It is in the stack trace.</source>
        <translation>它在堆栈中。</translation>
    </message>
    <message>
        <source>Its function is in the stack trace.</source>
        <translation>它所在的函数在堆栈中。</translation>
    </message>
    <message>
        <source>Its function shares %1 with the failing tests.</source>
        <translation>它所在的函数与失败的测试都含有 %1。</translation>
    </message>
    <message>
        <source>Changing it alters the failure.</source>
        <translation>改动它会改变失败方式。</translation>
    </message>
    <message>
        <source>Changing it makes no difference to the failure.</source>
        <translation>改动它对失败没有影响。</translation>
    </message>
    <message>
        <source>A change that mends the failing tests. It is a clue, and may not be the right fix.</source>
        <translation>一个能让失败测试通过的改动。它是线索，未必是正确的修复。</translation>
    </message>
    <message>
        <source>It lacks a check: it still passed with the line broken in %1 way.</source>
        <translation>它缺少检查：以 %1 种方式破坏该行后它仍然通过。</translation>
    </message>
    <message>
        <source>It lacks a check: it still passed with the line broken in %1 ways.</source>
        <translation>它缺少检查：以 %1 种方式破坏该行后它仍然通过。</translation>
    </message>
    <message>
        <source>Add a check like that of %1: %2.</source>
        <translation>请参照 %1 添加检查：%2。</translation>
    </message>
    <message>
        <source>It lacks an input that reaches the faulty case. Its checks are sound: it fails %1.</source>
        <translation>它缺少能触发缺陷的输入。它的检查是有效的：%1，它会失败。</translation>
    </message>
    <message>
        <source>%1 differs in the values %2.</source>
        <translation>%1 的不同之处在于这些值：%2。</translation>
    </message>
    <message>
        <source>First suspects</source>
        <translation>最可疑的位置</translation>
    </message>
    <message>
        <source>Code that tests run and do not check</source>
        <translation>测试执行了却未检查的代码</translation>
    </message>
    <message>
        <source>Weak tests</source>
        <translation>薄弱的测试</translation>
    </message>
    <message>
        <source>%1 %2: these tests still pass %3: %4</source>
        <translation>%1 %2：%3，这些测试仍然通过：%4</translation>
    </message>
    <message>
        <source>Markdown summary</source>
        <translation>Markdown 摘要</translation>
    </message>
    <message>
        <source>The tests still pass</source>
        <translation>测试仍通过的改动</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>A test runs the likely fault, and passes.</source>
        <translation>某个测试执行了疑似缺陷，却仍然通过。</translation>
    </message>
    <message>
        <source>it was not found, or is not executable.</source>
        <translation>未找到它，或它不可执行。</translation>
    </message>
    <message>
        <source>This folder has no tests of its own. Choose one of these inside it: %1.</source>
        <translation>此文件夹本身没有测试。请选择其中的一个子文件夹：%1。</translation>
    </message>
    <message>
        <source>No tests were found here. Choose the project&apos;s top folder, or give its test command. The runners are: %1.</source>
        <translation>此处未找到测试。请选择项目的顶层文件夹，或给出测试命令。可用的运行器：%1。</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>这不是文件夹。</translation>
    </message>
    <message>
        <source>Building the tests</source>
        <translation>正在构建测试</translation>
    </message>
    <message>
        <source>The tests could not be run.</source>
        <translation>无法运行测试。</translation>
    </message>
    <message>
        <source>The program %1 was not found. To install it: %2</source>
        <translation>未找到程序 %1。安装方法：%2</translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation>它因信号 %1 而崩溃。</translation>
    </message>
    <message>
        <source>It ended its process, with status %1.</source>
        <translation>它结束了自己的进程，状态为 %1。</translation>
    </message>
    <message>
        <source>There is no runner called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的运行器。</translation>
    </message>
    <message>
        <source>Check that this works in the folder, with CMake 3.21 or later: %1
Testloom then takes its options from that build folder.</source>
        <translation>请确认此命令在该文件夹中可用（需要 CMake 3.21 或更高版本）：%1
之后 Testloom 会从该构建文件夹读取选项。</translation>
    </message>
    <message>
        <source>There is no test preset called &apos;%1&apos;. To list them: ctest --list-presets</source>
        <translation>没有名为“%1”的测试预设。列出预设：ctest --list-presets</translation>
    </message>
    <message>
        <source>This command cannot be recorded, because Testloom makes a build of its own. Give a plain ctest command, such as: ctest --test-dir build -R NAME</source>
        <translation>无法记录此命令，因为 Testloom 使用自己的构建。请给出普通的 ctest 命令，例如：ctest --test-dir build -R NAME</translation>
    </message>
    <message>
        <source>Its output does not match: %1</source>
        <translation>其输出不匹配：%1</translation>
    </message>
    <message>
        <source>Its output matches: %1</source>
        <translation>其输出匹配：%1</translation>
    </message>
    <message>
        <source>It should have failed.</source>
        <translation>它本应失败。</translation>
    </message>
    <message>
        <source>Its program was not found.</source>
        <translation>未找到它的程序。</translation>
    </message>
    <message>
        <source>Check that this works in the folder: %1</source>
        <translation>请确认此命令在该文件夹中可用：%1</translation>
    </message>
    <message>
        <source>Recording needs Go 1.19 or later. Put a newer one first on the PATH.</source>
        <translation>记录需要 Go 1.19 或更高版本。请把较新的版本放在 PATH 最前面。</translation>
    </message>
    <message>
        <source>Testloom cannot instrument the tests with this version of Go.</source>
        <translation>Testloom 无法在此版本的 Go 下对测试插桩。</translation>
    </message>
    <message>
        <source>Tests cannot be recorded with the flag -%1. Give the command without it.</source>
        <translation>使用 -%1 标志时无法记录测试。请去掉该标志。</translation>
    </message>
    <message>
        <source>Go tests are recorded through go test itself. Give that command with its flags and packages, such as: go test -tags integration ./...</source>
        <translation>Go 测试须通过 go test 本身记录。请给出该命令及其标志和包，例如：go test -tags integration ./...</translation>
    </message>
    <message>
        <source>The package %1 failed outside its tests. %2</source>
        <translation>包 %1 在其测试之外失败。%2</translation>
    </message>
    <message>
        <source>%1 subtests of %2 ended their process, so the rest were not run.</source>
        <translation>%2 的 %1 个子测试结束了进程，其余子测试未运行。</translation>
    </message>
    <message>
        <source>Testloom&apos;s agent needs a JDK of version 8 or later. JAVA_HOME chooses it.</source>
        <translation>Testloom 的代理需要 JDK 8 或更高版本。可用 JAVA_HOME 选择。</translation>
    </message>
    <message>
        <source>The file cannot be copied: %1</source>
        <translation>无法复制文件：%1</translation>
    </message>
    <message>
        <source>Testloom needs the package %1 from Maven Central, once for each folder. Check that the build tool starts and can fetch it, or put its jar here: %2</source>
        <translation>Testloom 需要从 Maven Central 获取包 %1，每个文件夹一次。请确认构建工具能启动并获取它，或把它的 jar 放在此处：%2</translation>
    </message>
    <message>
        <source>Check that this works in the folder: %1
If the folder is one module of a larger build, choose the top folder of that.</source>
        <translation>请确认此命令在该文件夹中可用：%1
如果该文件夹只是更大构建中的一个模块，请选择其顶层文件夹。</translation>
    </message>
    <message>
        <source>Testloom cannot add its options to this command. Give the one that starts Gradle itself, such as: %1</source>
        <translation>Testloom 无法向此命令添加选项。请给出直接启动 Gradle 的命令，例如：%1</translation>
    </message>
    <message>
        <source>Check that this runs %1 in the folder: %2
Missing packages are installed with: %3
The tests must run in Node.js, under Jest 27, Vitest 1, Mocha 9 or later.</source>
        <translation>请确认此命令能在该文件夹中运行 %1：%2
安装缺少的包：%3
测试须在 Node.js 中运行，使用 Jest 27、Vitest 1、Mocha 9 或更高版本。</translation>
    </message>
    <message>
        <source>Check that this works in the folder: %1
A missing package is installed with: %2 -m pip install NAME</source>
        <translation>请确认此命令在该文件夹中可用：%1
安装缺少的包：%2 -m pip install NAME</translation>
    </message>
    <message>
        <source>The run was stopped, so some tests may be missing. The next run goes on from here.</source>
        <translation>运行被中止，可能缺少部分测试。下次运行将从此处继续。</translation>
    </message>
    <message>
        <source>%1 test was kept from the run that was stopped.</source>
        <translation>从中止的运行中保留了 %1 个测试。</translation>
    </message>
    <message>
        <source>%1 tests were kept from the run that was stopped.</source>
        <translation>从中止的运行中保留了 %1 个测试。</translation>
    </message>
    <message>
        <source>No test ran. Check the folder and the command&apos;s filters.</source>
        <translation>没有运行任何测试。请检查文件夹和命令的过滤条件。</translation>
    </message>
    <message>
        <source>Running the failing tests again</source>
        <translation>正在重新运行失败的测试</translation>
    </message>
    <message>
        <source>The failing tests could not be run by themselves, so flaky ones were not looked for.</source>
        <translation>失败的测试无法单独运行，因此未查找不稳定的测试。</translation>
    </message>
    <message>
        <source>%1 is flaky: it failed, and then passed. It is left out.</source>
        <translation>%1 不稳定：先失败，后通过。已排除。</translation>
    </message>
    <message>
        <source>The tests ran no line of this folder. They may use an installed copy of the project.</source>
        <translation>测试没有执行此文件夹中的任何代码行。它们可能使用了已安装的项目副本。</translation>
    </message>
    <message>
        <source>The cache folder cannot be made. Set XDG_CACHE_HOME to a folder that you can write to.</source>
        <translation>无法创建缓存文件夹。请把 XDG_CACHE_HOME 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>Testloom is already running the tests of this folder.</source>
        <translation>Testloom 已在运行此文件夹的测试。</translation>
    </message>
    <message>
        <source>The folder is too large for a working copy. The limits are %1 files and %2 GiB.</source>
        <translation>文件夹太大，无法建立工作副本。上限为 %1 个文件和 %2 GiB。</translation>
    </message>
    <message>
        <source>Copying the sources</source>
        <translation>正在复制源码</translation>
    </message>
    <message>
        <source>This file lies behind a link, so it cannot be changed in a working copy.</source>
        <translation>此文件位于链接之后，无法在工作副本中改动。</translation>
    </message>
    <message>
        <source>Reading the sources</source>
        <translation>正在读取源码</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>比较两次运行</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>较早的运行</translation>
    </message>
    <message>
        <source>What has changed in %1 since</source>
        <translation>%1 的变化，相对于</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Ranks that moved</source>
        <translation>变动的排名</translation>
    </message>
    <message>
        <source>This file was not found. Choose the source folder in the run&apos;s menu.</source>
        <translation>未找到此文件。请在运行菜单中选择源码文件夹。</translation>
    </message>
    <message>
        <source>Select a line that a test runs first.</source>
        <translation>请先选择一个被测试执行过的行。</translation>
    </message>
    <message>
        <source>You marked it as faulty, so the passing tests that run it are CC.</source>
        <translation>你已把它标为缺陷，因此执行它且通过的测试是偶然正确的。</translation>
    </message>
    <message>
        <source>&amp;Open in the editor</source>
        <translation>在编辑器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Try changes of this line</source>
        <translation>试验此行的改动(&amp;T)</translation>
    </message>
    <message>
        <source>Try changes of this f&amp;unction</source>
        <translation>试验此函数的改动(&amp;U)</translation>
    </message>
    <message>
        <source>Formula, CC detector and strategy</source>
        <translation>公式、偶然正确检测器和策略</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Drop a project&apos;s folder here. Testloom runs its tests, and finds the lines that make them fail. You can also import coverage and results that you have recorded yourself.</source>
        <translation>把项目的文件夹拖到此处。Testloom 会运行其测试，并找出导致失败的代码行。也可以导入你自己记录的覆盖率和结果。</translation>
    </message>
    <message>
        <source>Diagnose a folder…</source>
        <translation>诊断文件夹…</translation>
    </message>
    <message>
        <source>%L1 unchecked</source>
        <translation>%L1 处未检查</translation>
    </message>
    <message>
        <source>Unchecked (%L1)</source>
        <translation>未检查（%L1）</translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Trying small changes on a copy: %L1 so far.</source>
        <translation>正在副本上试验小改动：已试 %L1 个。</translation>
    </message>
    <message>
        <source>The selected line</source>
        <translation>所选的行</translation>
    </message>
    <message>
        <source>Select a line to see why it has its rank.</source>
        <translation>选择一行，查看其排名的原因。</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>It is not the fault</source>
        <translation>这不是缺陷</translation>
    </message>
    <message>
        <source>This is the fault</source>
        <translation>这就是缺陷</translation>
    </message>
    <message>
        <source>Try the passing tests</source>
        <translation>试验通过的测试</translation>
    </message>
    <message>
        <source>Try this line</source>
        <translation>试验此行</translation>
    </message>
    <message>
        <source>Try its function</source>
        <translation>试验所在函数</translation>
    </message>
    <message>
        <source>It is a clue, and may not be the right fix.</source>
        <translation>它是线索，未必是正确的修复。</translation>
    </message>
    <message>
        <source>Copy the diff</source>
        <translation>复制差异</translation>
    </message>
    <message>
        <source>Copied the diff.</source>
        <translation>已复制差异。</translation>
    </message>
    <message>
        <source>%1 change tried</source>
        <translation>已试验 %1 个改动</translation>
    </message>
    <message>
        <source>%1 changes tried</source>
        <translation>已试验 %1 个改动</translation>
    </message>
    <message>
        <source>Mended:</source>
        <translation>修复了：</translation>
    </message>
    <message>
        <source>Broke:</source>
        <translation>破坏了：</translation>
    </message>
    <message>
        <source>The source has changed since this run.</source>
        <translation>源码在本次运行之后已改动。</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑位置</translation>
    </message>
    <message>
        <source>Run &amp;another folder or command…</source>
        <translation>运行其他文件夹或命令(&amp;A)…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>正在审查</translation>
    </message>
    <message>
        <source>Try small changes to the code?</source>
        <translation>要试验对代码的小改动吗？</translation>
    </message>
    <message>
        <source>Testloom changes one line at a time, in a copy, and runs the tests of that line again. Your files stay as they are.</source>
        <translation>Testloom 每次在副本中改动一行，并重新运行该行的测试。你的文件保持不变。</translation>
    </message>
    <message>
        <source>Changed code can do whatever the tests do, and do it differently. If they write to a shared database or call a real service, so will the experiments.</source>
        <translation>改动后的代码能做测试所做的任何事，且做法可能不同。如果测试会写入共享数据库或调用真实服务，试验也会如此。</translation>
    </message>
    <message>
        <source>&amp;Try changes</source>
        <translation>试验改动(&amp;T)</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>The source has changed since this run. Run the tests again first.</source>
        <translation>源码在本次运行之后已改动。请先再次运行测试。</translation>
    </message>
    <message>
        <source>Tried %1 change.</source>
        <translation>试验了 %1 个改动。</translation>
    </message>
    <message>
        <source>Tried %1 changes.</source>
        <translation>试验了 %1 个改动。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>No output yet.</source>
        <translation>暂无输出。</translation>
    </message>
    <message>
        <source>Running the failing tests of %1</source>
        <translation>正在运行 %1 中失败的测试</translation>
    </message>
    <message>
        <source>Running the tests of %1</source>
        <translation>正在运行 %1 的测试</translation>
    </message>
    <message>
        <source>The tests that have ended are kept.</source>
        <translation>已结束的测试会保留。</translation>
    </message>
    <message>
        <source>%L1 passed · %L2 failed · %L3 skipped · %L4 s</source>
        <translation>%L1 通过 · %L2 失败 · %L3 跳过 · %L4 秒</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The tests could not be run</source>
        <translation>无法运行测试</translation>
    </message>
    <message>
        <source>Change the command…</source>
        <translation>修改命令…</translation>
    </message>
    <message>
        <source>Run the failing ones</source>
        <translation>运行失败的测试</translation>
    </message>
    <message>
        <source>&amp;Import its files instead</source>
        <translation>改为导入其文件(&amp;I)</translation>
    </message>
    <message>
        <source>This needs a run that Testloom has made. Run the tests first.</source>
        <translation>这需要由 Testloom 发起的运行。请先运行测试。</translation>
    </message>
    <message>
        <source>Tests are running already. Wait for them, or cancel them.</source>
        <translation>测试已在运行。请等待或取消。</translation>
    </message>
    <message>
        <source>Run the tests…</source>
        <translation>运行测试…</translation>
    </message>
    <message>
        <source>Run all the tests, and record what each runs</source>
        <translation>运行全部测试，并记录每个测试执行的代码</translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation>停止试验</translation>
    </message>
    <message>
        <source>Stop the experiments, and keep what they have found</source>
        <translation>停止试验，并保留已有的发现</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Look for code that the tests run and do not check</source>
        <translation>查找测试执行了却未检查的代码</translation>
    </message>
    <message>
        <source>Break the faulty line, to see what its passing tests lack</source>
        <translation>破坏缺陷行，看执行它且通过的测试缺少什么</translation>
    </message>
    <message>
        <source>Try changes</source>
        <translation>试验改动</translation>
    </message>
    <message>
        <source>Try more changes</source>
        <translation>试验更多改动</translation>
    </message>
    <message>
        <source>Change the suspects in a copy, to see which of them matter</source>
        <translation>在副本中改动可疑位置，看哪些有影响</translation>
    </message>
    <message>
        <source>Run the tests</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>运行器</translation>
    </message>
    <message>
        <source>Looking for tests…</source>
        <translation>正在查找测试…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run the tests of %1?</source>
        <translation>要运行 %1 的测试吗？</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>R&amp;unner</source>
        <translation>运行器(&amp;U)</translation>
    </message>
    <message>
        <source>Co&amp;mmand</source>
        <translation>命令(&amp;M)</translation>
    </message>
    <message>
        <source>This runs the folder&apos;s code with your rights. Testloom records what each test runs, and changes none of your files.</source>
        <translation>这会以你的权限运行该文件夹的代码。Testloom 记录每个测试执行的代码，不会改动你的任何文件。</translation>
    </message>
    <message>
        <source>The project file has this command, and you have not run it here yet.</source>
        <translation>此命令来自项目文件，你尚未在本机运行过它。</translation>
    </message>
    <message>
        <source>Show the score and the &amp;counts of each line</source>
        <translation>显示每行的得分和计数(&amp;C)</translation>
    </message>
    <message>
        <source>It has not been tried.</source>
        <translation>它尚未经过试验。</translation>
    </message>
    <message>
        <source>Find out what it lacks</source>
        <translation>查明它缺少什么</translation>
    </message>
    <message>
        <source>The whole report</source>
        <translation>完整报告</translation>
    </message>
    <message>
        <source>Message or verdict</source>
        <translation>消息或判定</translation>
    </message>
    <message>
        <source>A coincidentally correct (CC) test passes although it runs the fault. “Possibly CC” is a guess; a test that lacks a check or an input has been tried.</source>
        <translation>偶然正确的测试执行了缺陷却仍然通过。“疑似偶然正确”只是推测；缺少检查或输入的测试则已经过试验。</translation>
    </message>
    <message>
        <source>The run does not say where this test is written.</source>
        <translation>本次运行未记录此测试的位置。</translation>
    </message>
    <message>
        <source>Unchecked code</source>
        <translation>未检查的代码</translation>
    </message>
    <message>
        <source>The tests noticed every change that has been tried.</source>
        <translation>测试察觉了所有试验过的改动。</translation>
    </message>
    <message>
        <source>An audit empties functions and removes statements, in a copy, and lists those whose tests still pass.</source>
        <translation>审查会在副本中清空函数、删除语句，并列出测试仍然通过的那些。</translation>
    </message>
    <message>
        <source>Diagnose a folder</source>
        <translation>诊断文件夹</translation>
    </message>
    <message>
        <source>Your editor</source>
        <translation>你的编辑器</translation>
    </message>
    <message>
        <source>The command that opens {file} at {line}:</source>
        <translation>在第 {line} 行打开 {file} 的命令：</translation>
    </message>
    <message>
        <source>Dia&amp;gnose a folder…</source>
        <translation>诊断文件夹(&amp;G)…</translation>
    </message>
    <message>
        <source>Runs its tests, and finds the lines that make them fail.</source>
        <translation>运行其测试，并找出导致失败的代码行。</translation>
    </message>
    <message>
        <source> s at most, after a red run</source>
        <translation> 秒以内，在运行失败之后</translation>
    </message>
    <message>
        <source>Only when I ask</source>
        <translation>仅在我要求时</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xperiments</source>
        <translation>试验(&amp;X)</translation>
    </message>
    <message>
        <source>both failing tests</source>
        <translation>两个失败的测试</translation>
    </message>
    <message>
        <source>both failing tests pass</source>
        <translation>两个失败的测试都通过了</translation>
    </message>
    <message>
        <source>Give the test the check or the input that the message names.</source>
        <translation>为该测试补上消息中指出的检查或输入。</translation>
    </message>
    <message>
        <source>Have one of these tests check what the code returns or does.</source>
        <translation>让其中一个测试检查这段代码的返回值或效果。</translation>
    </message>
    <message>
        <source>Passing tests that may run the fault and miss it:</source>
        <translation>可能执行了缺陷却未发现它的通过测试：</translation>
    </message>
    <message>
        <source>No change that was tried mends a test. Code may be missing, or a string may be wrong.</source>
        <translation>试验过的改动都没能修复任何测试。可能缺少代码，或某个字符串有误。</translation>
    </message>
    <message>
        <source>It was tried against the first suspect, %1.</source>
        <translation>试验针对的是首要可疑位置 %1。</translation>
    </message>
    <message>
        <source>There is no change left to try here.</source>
        <translation>此处已没有可试验的改动。</translation>
    </message>
    <message>
        <source>Failing and of this line</source>
        <translation>失败的及执行此行的</translation>
    </message>
    <message>
        <source>score, or useful: the domain’s terms that link the most steps and functions.</source>
        <translation>score，或 useful：连接最多步骤和函数的领域术语。</translation>
    </message>
    <message>
        <source>There is no case to draft.</source>
        <translation>没有可起草的用例。</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>A new file inside the suite, or a folder that gets one file a case.</source>
        <translation>测试套件内的一个新文件，或一个文件夹（每个用例一个文件）。</translation>
    </message>
    <message>
        <source>PROJECT CASES</source>
        <translation>项目 用例</translation>
    </message>
    <message>
        <source>Say where the tests go, with --output.</source>
        <translation>请用 --output 指明测试写到哪里。</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>正在起草</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Write test files for manual cases, in the suite’s own style.</source>
        <translation>按测试套件自身的风格，为手工用例编写测试文件。</translation>
    </message>
    <message>
        <source>The default ranker, with and without context</source>
        <translation>默认排序器：有上下文与无上下文</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>提问方式</translation>
    </message>
    <message>
        <source>MAP, unused</source>
        <translation>MAP（未用过）</translation>
    </message>
    <message>
        <source>F1 of the set</source>
        <translation>组合的 F1</translation>
    </message>
    <message>
        <source>How often the first result is right</source>
        <translation>第一个结果的正确率</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询数</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>No path joins “%1” and “%2”.</source>
        <translation>“%1”与“%2”之间没有路径。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>The project has too little text for topics.</source>
        <translation>项目的文本太少，无法划分主题。</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>With --node, print the strongest paths from there to this node.</source>
        <translation>与 --node 一起使用，输出从那里到此节点的最强路径。</translation>
    </message>
    <message>
        <source>Print the topics of the domain, and mark those that no test touches.</source>
        <translation>输出领域的主题，并标出没有测试涉及的主题。</translation>
    </message>
    <message>
        <source>--to needs --node, and does not take --reasons.</source>
        <translation>--to 需要 --node，且不能与 --reasons 同用。</translation>
    </message>
    <message>
        <source>--topics takes no other option but --json.</source>
        <translation>--topics 只能与 --json 同用。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>List one of these, each with its line: %1.</source>
        <translation>列出以下之一，每项附带所在行：%1。</translation>
    </message>
    <message>
        <source>Steps with functions</source>
        <translation>有函数的步骤</translation>
    </message>
    <message>
        <source>Steps without functions</source>
        <translation>没有函数的步骤</translation>
    </message>
    <message>
        <source>Unresolved calls</source>
        <translation>未解析的调用</translation>
    </message>
    <message>
        <source>Show what was understood of the test code.</source>
        <translation>显示从测试代码中读懂了什么。</translation>
    </message>
    <message>
        <source>Take the marks back.</source>
        <translation>撤回这些标记。</translation>
    </message>
    <message>
        <source>PROJECT [FUNCTION|FOLDER…]</source>
        <translation>项目 [函数|文件夹…]</translation>
    </message>
    <message>
        <source>Never suggested</source>
        <translation>从不推荐</translation>
    </message>
    <message>
        <source>Mark functions or folders that are never to be suggested.</source>
        <translation>标记从不推荐的函数或文件夹。</translation>
    </message>
    <message>
        <source>List at most N questions.</source>
        <translation>最多列出 N 个问题。</translation>
    </message>
    <message>
        <source>There is nothing to ask. Most questions come from manual cases that are not automated yet.</source>
        <translation>没有要问的问题。大多数问题来自尚未自动化的手工用例。</translation>
    </message>
    <message>
        <source>List the questions whose answers would change recommendations most.</source>
        <translation>列出回答后最能改变推荐结果的问题。</translation>
    </message>
    <message>
        <source>List only the functions of this folder, file, module or class. May be repeated.</source>
        <translation>只列出此文件夹、文件、模块或类中的函数。可重复使用。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Steps with this phrase need this function.</source>
        <translation>含有此短语的步骤需要此函数。</translation>
    </message>
    <message>
        <source>Never suggest this function.</source>
        <translation>从不推荐此函数。</translation>
    </message>
    <message>
        <source>Answer a question with no. Its terms are joined by =.</source>
        <translation>以“否”回答一个问题。其中的术语用 = 连接。</translation>
    </message>
    <message>
        <source>Take back the decisions of the last review command.</source>
        <translation>撤回上一条 review 命令所做的决定。</translation>
    </message>
    <message>
        <source>List the steps whose answers this changes.</source>
        <translation>列出答案因此改变的步骤。</translation>
    </message>
    <message>
        <source>Do not work out what this changes.</source>
        <translation>不计算由此带来的变化。</translation>
    </message>
    <message>
        <source>Keep the decisions in this text file too, and follow its changes.</source>
        <translation>同时把审核决定保存在此文本文件中，并跟随它的变化。</translation>
    </message>
    <message>
        <source>Stop following that file.</source>
        <translation>不再跟随该文件。</translation>
    </message>
    <message>
        <source>A question has at most three terms, but &apos;%1&apos; has more.</source>
        <translation>一个问题最多有三个术语，但“%1”超过了三个。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>--follow needs a file name.</source>
        <translation>--follow 需要文件名。</translation>
    </message>
    <message>
        <source>Changes nothing. Some editors pass it to every server.</source>
        <translation>没有任何作用。有些编辑器会把它传给每个服务器。</translation>
    </message>
    <message>
        <source>The editor left without asking for a shutdown.</source>
        <translation>编辑器未请求关闭就退出了。</translation>
    </message>
    <message>
        <source>Serve an editor, by the Language Server Protocol.</source>
        <translation>通过语言服务器协议（LSP）为编辑器提供服务。</translation>
    </message>
    <message>
        <source>Serve a coding assistant, by the Model Context Protocol.</source>
        <translation>通过模型上下文协议（MCP）为编程助手提供服务。</translation>
    </message>
    <message>
        <source>A message needs a header with its Content-Length.</source>
        <translation>消息需要带有 Content-Length 的消息头。</translation>
    </message>
    <message>
        <source>A message may hold at most %1 MiB.</source>
        <translation>一条消息最多 %1 MiB。</translation>
    </message>
    <message>
        <source>This is no JSON-RPC 2.0 request.</source>
        <translation>这不是 JSON-RPC 2.0 请求。</translation>
    </message>
    <message>
        <source>This is no JSON: %1.</source>
        <translation>这不是 JSON：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing, or of the wrong type.</source>
        <translation>“%1”缺失，或类型不对。</translation>
    </message>
    <message>
        <source>There is no method &apos;%1&apos;.</source>
        <translation>没有方法“%1”。</translation>
    </message>
    <message>
        <source>Implement all the empty steps of the test (%1)</source>
        <translation>实现此测试的所有空步骤（%1）</translation>
    </message>
    <message>
        <source>The first request must be &apos;initialize&apos;.</source>
        <translation>第一个请求必须是“initialize”。</translation>
    </message>
    <message>
        <source>This request comes too late.</source>
        <translation>此请求来得太晚。</translation>
    </message>
    <message>
        <source>The project is %1</source>
        <translation>项目位于 %1</translation>
    </message>
    <message>
        <source>Indexing the suite</source>
        <translation>正在为测试套件建立索引</translation>
    </message>
    <message>
        <source>The file has changed since the action was offered.</source>
        <translation>提供此操作之后，文件已发生变化。</translation>
    </message>
    <message>
        <source>This revision of the protocol is not supported.</source>
        <translation>不支持此版本的协议。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may hold at most %2 characters.</source>
        <translation>“%1”最多 %2 个字符。</translation>
    </message>
    <message>
        <source>The tool has no argument &apos;%1&apos;. It takes: %2.</source>
        <translation>此工具没有参数“%1”。它接受：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a whole number from %2 to %3.</source>
        <translation>“%1”应为 %2 至 %3 的整数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may hold at most %2 steps.</source>
        <translation>“%1”最多 %2 个步骤。</translation>
    </message>
    <message>
        <source>There is no tool &apos;%1&apos;.</source>
        <translation>没有工具“%1”。</translation>
    </message>
    <message>
        <source>Suspect %1. %2
Failing tests: %3</source>
        <translation>第 %1 可疑。%2
失败的测试：%3</translation>
    </message>
    <message>
        <source>This test may run the fault and miss it.</source>
        <translation>此测试可能执行了缺陷却没有发现它。</translation>
    </message>
    <message>
        <source>No definition matches the step “%1”.</source>
        <translation>没有与步骤“%1”匹配的定义。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be any of these functions: %2.</source>
        <translation>“%1”可能是以下任一函数：%2。</translation>
    </message>
    <message>
        <source>The library has no function &apos;%1&apos;.</source>
        <translation>函数库中没有函数“%1”。</translation>
    </message>
    <message>
        <source>The library has no function &apos;%1&apos;. The nearest are: %2.</source>
        <translation>函数库中没有函数“%1”。最接近的是：%2。</translation>
    </message>
    <message>
        <source>A draft is written only inside the suite, which is in %1.</source>
        <translation>草稿只能写在测试套件内，套件位于 %1。</translation>
    </message>
    <message>
        <source>The file exists, and a draft never overwrites one. Choose another name.</source>
        <translation>文件已存在，而草稿从不覆盖文件。请换一个名称。</translation>
    </message>
    <message>
        <source>This folder is too wide to index. Name the suite&apos;s folder, or a project.</source>
        <translation>此文件夹范围太大，无法建立索引。请指定测试套件的文件夹或一个项目。</translation>
    </message>
    <message>
        <source>Implement the step with %1</source>
        <translation>用 %1 实现此步骤</translation>
    </message>
    <message>
        <source>Reword the step as “%1”</source>
        <translation>把步骤改写为“%1”</translation>
    </message>
    <message>
        <source>No step definitions were found. Import their folder too, so that the steps of features get functions.</source>
        <translation>没有找到步骤定义。请同时导入它们所在的文件夹，feature 中的步骤才能关联到函数。</translation>
    </message>
    <message>
        <source>No scenario follows these tags.</source>
        <translation>这些标签之后没有场景。</translation>
    </message>
    <message>
        <source>Gherkin has no language “%1”.</source>
        <translation>Gherkin 没有语言“%1”。</translation>
    </message>
    <message>
        <source>A tag may not hold a space.</source>
        <translation>标签不能包含空格。</translation>
    </message>
    <message>
        <source>A step may have only one doc string.</source>
        <translation>一个步骤只能有一个文档字符串。</translation>
    </message>
    <message>
        <source>This line is no step, since it begins with no keyword such as Given. It was left out.</source>
        <translation>此行不以 Given 之类的关键字开头，不是步骤，已排除。</translation>
    </message>
    <message>
        <source>This row does not have as many cells as the first row of its table.</source>
        <translation>此行的单元格数与所在表格的第一行不同。</translation>
    </message>
    <message>
        <source>This file looks minified, so it was not read.</source>
        <translation>此文件像是压缩过的代码，未读取。</translation>
    </message>
    <message>
        <source>The step “%1” is ambiguous: the definitions at %2 and %3 both match it. It was linked to the first.</source>
        <translation>步骤“%1”有歧义：%2 和 %3 处的定义都与它匹配。已关联到前者。</translation>
    </message>
    <message>
        <source>This statement has a syntax error. The rest of the file was read.</source>
        <translation>此语句有语法错误。文件的其余部分已读取。</translation>
    </message>
    <message>
        <source>Cases with no steps are left out: %1. The first is “%2”.</source>
        <translation>已排除没有步骤的用例：%1 个。第一个是“%2”。</translation>
    </message>
    <message>
        <source>The shared steps %1 are not in this case’s row, and are left out.</source>
        <translation>共享步骤 %1 不在此用例的行中，已排除。</translation>
    </message>
    <message>
        <source>Case title</source>
        <translation>用例标题</translation>
    </message>
    <message>
        <source>Case ID</source>
        <translation>用例编号</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>步骤序号</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>The columns are: %1.</source>
        <translation>现有的列：%1。</translation>
    </message>
    <message>
        <source>No known columns were found. Name the one that holds the steps of test cases (--column step=COLUMN), the names of functions (name=COLUMN) or the terms of a glossary (term=COLUMN).</source>
        <translation>没有找到已知的列。请指明哪一列是用例的步骤（--column step=列）、函数的名称（name=列）或术语表的术语（term=列）。</translation>
    </message>
    <message>
        <source>It is unclear which column holds the steps. Name it with --column step=COLUMN.</source>
        <translation>无法确定哪一列是步骤。请用 --column step=列 指明。</translation>
    </message>
    <message>
        <source>No title names the steps, so they were read from column %1. To read another, pass --column step=COLUMN.</source>
        <translation>没有哪个列标题表示步骤，因此从 %1 列读取了步骤。要读取其他列，请使用 --column step=列。</translation>
    </message>
    <message>
        <source>The saved test is gone. Save the draft again.</source>
        <translation>已保存的测试不见了。请重新保存草稿。</translation>
    </message>
    <message>
        <source>None of Testloom&apos;s runners takes this file. Run it as you run the suite&apos;s other tests.</source>
        <translation>Testloom 的运行器都不支持此文件。请像运行套件中其他测试那样运行它。</translation>
    </message>
    <message>
        <source>Add this file to the build, and then run the tests on the Faults screen.</source>
        <translation>请把此文件加入构建，然后在“缺陷”页面运行测试。</translation>
    </message>
    <message>
        <source>No test of this file ran. Check its folder and the command&apos;s filters.</source>
        <translation>此文件中没有测试被运行。请检查它所在的文件夹和命令的筛选条件。</translation>
    </message>
    <message>
        <source>These steps need definitions:</source>
        <translation>这些步骤需要定义：</translation>
    </message>
    <message>
        <source>The step states a value that the code does not use.</source>
        <translation>步骤给出了一个值，但代码没有用到它。</translation>
    </message>
    <message>
        <source>The data below the step is that of a past one.</source>
        <translation>步骤下方的数据取自以往的步骤。</translation>
    </message>
    <message>
        <source>No step definition fits this step.</source>
        <translation>没有适合此步骤的步骤定义。</translation>
    </message>
    <message>
        <source>No function of the library fits this step.</source>
        <translation>函数库中没有适合此步骤的函数。</translation>
    </message>
    <message>
        <source>The most similar past step may say the opposite: “%1”.</source>
        <translation>最相似的以往步骤可能意思相反：“%1”。</translation>
    </message>
    <message>
        <source>No past step shows how the suite expects this to fail.</source>
        <translation>没有以往的步骤表明套件如何断言这种失败。</translation>
    </message>
    <message>
        <source>No function fits this step well.</source>
        <translation>没有很适合此步骤的函数。</translation>
    </message>
    <message>
        <source>Other candidates: %1</source>
        <translation>其他候选：%1</translation>
    </message>
    <message>
        <source>No test shows how to reach “%1”.</source>
        <translation>没有测试表明如何取得“%1”。</translation>
    </message>
    <message>
        <source>Nothing in this test gives “%1”.</source>
        <translation>此测试中没有任何地方提供“%1”。</translation>
    </message>
    <message>
        <source>Give the value of “%1”.</source>
        <translation>请给出“%1”的值。</translation>
    </message>
    <message>
        <source>Give the value of “%1”. Past steps have: %2</source>
        <translation>请给出“%1”的值。以往的步骤用过：%2</translation>
    </message>
    <message>
        <source>Testloom cannot write tests in a file with this ending.</source>
        <translation>Testloom 无法在这种扩展名的文件中编写测试。</translation>
    </message>
    <message>
        <source>Finding the topics</source>
        <translation>正在划分主题</translation>
    </message>
    <message>
        <source>Its library was not imported</source>
        <translation>它所在的库没有导入</translation>
    </message>
    <message>
        <source>No definition fits it</source>
        <translation>没有与之相符的定义</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a function of the project.</source>
        <translation>“%1”既不是项目中的文件夹，也不是函数。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2中的 %1</translation>
    </message>
    <message>
        <source>%1 case</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Code in these languages was not read: %1, such as %2. Testloom reads Python, Java, TypeScript, JavaScript, Go, Ruby, Robot Framework and Gherkin.</source>
        <translation>以下语言的代码未读取：%1，例如 %2。Testloom 能读取 Python、Java、TypeScript、JavaScript、Go、Ruby、Robot Framework 和 Gherkin。</translation>
    </message>
    <message>
        <source>From the text alone</source>
        <translation>仅凭文本</translation>
    </message>
    <message>
        <source>With the earlier steps of the file</source>
        <translation>结合文件中之前的步骤</translation>
    </message>
    <message>
        <source>Learning from the history</source>
        <translation>正在从历史中学习</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>没有合适的</translation>
    </message>
    <message>
        <source>Low confidence</source>
        <translation>把握低</translation>
    </message>
    <message>
        <source>Medium confidence</source>
        <translation>把握中等</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>把握高</translation>
    </message>
    <message>
        <source>Nothing fits: these are only the nearest functions.</source>
        <translation>没有合适的函数：以下只是最接近的。</translation>
    </message>
    <message>
        <source>No function is in a folder, file, module or class named &apos;%1&apos;.</source>
        <translation>名为“%1”的文件夹、文件、模块或类中没有函数。</translation>
    </message>
    <message>
        <source>Name and description</source>
        <translation>名称和描述</translation>
    </message>
    <message>
        <source>Words that are new to the history</source>
        <translation>历史中未出现过的词</translation>
    </message>
    <message>
        <source>Share of the description</source>
        <translation>占描述的比例</translation>
    </message>
    <message>
        <source>Words of the name that are new to the history</source>
        <translation>名称中未在历史中出现过的词</translation>
    </message>
    <message>
        <source>Word pairs of the name</source>
        <translation>名称中的词对</translation>
    </message>
    <message>
        <source>Class or module</source>
        <translation>类或模块</translation>
    </message>
    <message>
        <source>First sentence</source>
        <translation>第一句</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>An expert&apos;s word</source>
        <translation>专家的用词</translation>
    </message>
    <message>
        <source>An expert said that %1 means it.</source>
        <translation>专家说过%1指的就是它。</translation>
    </message>
    <message>
        <source>Use with these words</source>
        <translation>与这些词一起使用</translation>
    </message>
    <message>
        <source>Learned votes</source>
        <translation>学到的投票</translation>
    </message>
    <message>
        <source>Nearest past step</source>
        <translation>最相近的以往步骤</translation>
    </message>
    <message>
        <source>The same step in the past</source>
        <translation>以往相同的步骤</translation>
    </message>
    <message>
        <source>Vote of the nearest past steps</source>
        <translation>最相近的以往步骤的投票</translation>
    </message>
    <message>
        <source>Similar steps of this file</source>
        <translation>本文件中相似的步骤</translation>
    </message>
    <message>
        <source>This file uses it for %1.</source>
        <translation>本文件用它实现%1。</translation>
    </message>
    <message>
        <source>Nearest step of this file</source>
        <translation>本文件中最相近的步骤</translation>
    </message>
    <message>
        <source>Steps of this file with the same first word</source>
        <translation>本文件中首词相同的步骤</translation>
    </message>
    <message>
        <source>The same pattern earlier in this file</source>
        <translation>本文件前面出现过的相同模式</translation>
    </message>
    <message>
        <source>Used in this file, and seldom elsewhere</source>
        <translation>本文件用过，别处很少用</translation>
    </message>
    <message>
        <source>Used lately in this file</source>
        <translation>本文件最近用过</translation>
    </message>
    <message>
        <source>Order of this file</source>
        <translation>本文件中的顺序</translation>
    </message>
    <message>
        <source>In this file it follows %1.</source>
        <translation>在本文件中，它跟在 %1 之后。</translation>
    </message>
    <message>
        <source>Order of past cases</source>
        <translation>以往用例中的顺序</translation>
    </message>
    <message>
        <source>Similar steps of this folder</source>
        <translation>本文件夹中相似的步骤</translation>
    </message>
    <message>
        <source>A test of this folder uses it for %1.</source>
        <translation>本文件夹中有测试用它实现%1。</translation>
    </message>
    <message>
        <source>Cases with similar names</source>
        <translation>名称相似的用例</translation>
    </message>
    <message>
        <source>The case %1 uses it.</source>
        <translation>用例 %1 使用了它。</translation>
    </message>
    <message>
        <source>Class or module used in this file</source>
        <translation>本文件用过的类或模块</translation>
    </message>
    <message>
        <source>This file uses %1, which stands beside it.</source>
        <translation>本文件使用了与它同处的 %1。</translation>
    </message>
    <message>
        <source>Named like a function of this case</source>
        <translation>与本用例中的函数名称相似</translation>
    </message>
    <message>
        <source>Its name is like %1, which this case uses.</source>
        <translation>它的名称与本用例使用的 %1 相似。</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>Verb and name together</source>
        <translation>动词与名称的搭配</translation>
    </message>
    <message>
        <source>Words that usually mean its name</source>
        <translation>通常指其名称的词</translation>
    </message>
    <message>
        <source>Little used, and well described</source>
        <translation>很少使用，但描述贴切</translation>
    </message>
    <message>
        <source>Votes for its namesakes</source>
        <translation>同名函数得到的投票</translation>
    </message>
    <message>
        <source>Past steps point to its namesake, %1.</source>
        <translation>以往的步骤指向它的同名函数 %1。</translation>
    </message>
    <message>
        <source>Votes for its class or module</source>
        <translation>其类或模块得到的投票</translation>
    </message>
    <message>
        <source>Past steps point to %1, which stands beside it.</source>
        <translation>以往的步骤指向与它同处的 %1。</translation>
    </message>
    <message>
        <source>Share of the name that is said or implied</source>
        <translation>名称中被提到或暗示的比例</translation>
    </message>
    <message>
        <source>Past steps point to %1, which is named alike.</source>
        <translation>以往的步骤指向名称相似的 %1。</translation>
    </message>
    <message>
        <source>Every word of the name is said or implied</source>
        <translation>名称中的每个词都被提到或暗示</translation>
    </message>
    <message>
        <source>Used with a likely function</source>
        <translation>常与可能的函数一起使用</translation>
    </message>
    <message>
        <source>Past steps use it together with %1.</source>
        <translation>以往的步骤把它与 %1 一起使用。</translation>
    </message>
    <message>
        <source>Used in many files</source>
        <translation>在许多文件中使用</translation>
    </message>
    <message>
        <source>Used by many steps</source>
        <translation>被许多步骤使用</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>尚未使用</translation>
    </message>
    <message>
        <source>Most used of its name</source>
        <translation>同名函数中最常用</translation>
    </message>
    <message>
        <source>“%1” contradicts “%2”. Delete one of the two lines.</source>
        <translation>“%1”与“%2”矛盾。请删除其中一行。</translation>
    </message>
    <message>
        <source>Add the line “%1”, and git merges the decisions without conflicts.</source>
        <translation>加上一行“%1”，git 合并审核决定时就不会产生冲突。</translation>
    </message>
    <message>
        <source>The file of decisions is not followed for now. %1</source>
        <translation>暂时不再跟随审核决定文件。%1</translation>
    </message>
    <message>
        <source>There is no review to undo.</source>
        <translation>没有可撤销的审核。</translation>
    </message>
    <message>
        <source>This is no decision. A line reads like “tunnel | accepted” or “spigot | synonym | valve”.</source>
        <translation>这不是审核决定。每行应形如“tunnel | accepted”或“spigot | synonym | valve”。</translation>
    </message>
    <message>
        <source>The file is no longer there.</source>
        <translation>文件已不存在。</translation>
    </message>
    <message>
        <source>%1 past steps use it, %2% of them beside other functions, and %3% have a word of its name.</source>
        <translation>%1 个以往的步骤使用了它，其中 %2% 同时使用了其他函数，%3% 含有其名称中的词。</translation>
    </message>
    <message>
        <source>Does “%1” mean “%2”?</source>
        <translation>“%1”是指“%2”吗？</translation>
    </message>
    <message>
        <source>Does “%1” mean %2 or %3?</source>
        <translation>“%1”是指 %2 还是 %3？</translation>
    </message>
    <message>
        <source>Is %1 plumbing, never to be suggested?</source>
        <translation>%1 是从不需要推荐的辅助代码吗？</translation>
    </message>
    <message>
        <source>Looking for questions</source>
        <translation>正在寻找问题</translation>
    </message>
    <message>
        <source>It stands among the same words as “%1”.</source>
        <translation>它与“%1”出现在相同的词语之间。</translation>
    </message>
    <message>
        <source>It is spelt much like “%1”.</source>
        <translation>它的拼写与“%1”很像。</translation>
    </message>
    <message>
        <source>It and “%1” look like a word and its abbreviation.</source>
        <translation>它与“%1”像是全称和缩写。</translation>
    </message>
    <message>
        <source>“%1” is in %2 of the backlog, and hardly any function or past step has it.</source>
        <translation>“%1”出现在待办的 %2中，而函数和以往的步骤几乎都没有它。</translation>
    </message>
    <message>
        <source>The two are named alike, and are almost tied for %1 with “%2”.</source>
        <translation>两者名称相似，在含有“%2”的 %1中几乎不分先后。</translation>
    </message>
    <message>
        <source>means the function</source>
        <translation>指的是函数</translation>
    </message>
    <message>
        <source>Answering the project&apos;s steps</source>
        <translation>正在回答项目的步骤</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>No step got another answer.</source>
        <translation>没有步骤的答案发生变化。</translation>
    </message>
    <message>
        <source>Of %1, %2 got a better answer, %3 a different one and %4 a worse one.</source>
        <translation>在 %1中，%2 个的答案更好，%3 个不同，%4 个更差。</translation>
    </message>
    <message>
        <source>“MAP, unused” is of the queries that need only functions which no past step used: %1.</source>
        <translation>“MAP（未用过）”只统计所需函数都未被以往步骤用过的查询：%1。</translation>
    </message>
    <message>
        <source>What to review</source>
        <translation>审核内容</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Share decisions</source>
        <translation>共享审核决定</translation>
    </message>
    <message>
        <source>Switch between terms and questions</source>
        <translation>在术语和问题之间切换</translation>
    </message>
    <message>
        <source>Questions (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Stop following %1</source>
        <translation>不再跟随 %1</translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation>查看这些步骤</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Working out what this changes…</source>
        <translation>正在计算由此带来的变化…</translation>
    </message>
    <message>
        <source>After each decision, this line says how many steps got another answer.</source>
        <translation>每次决定之后，这里会显示有多少步骤的答案变了。</translation>
    </message>
    <message>
        <source>The last %1 decisions</source>
        <translation>最近 %1 次决定</translation>
    </message>
    <message>
        <source>After undoing</source>
        <translation>撤销之后</translation>
    </message>
    <message>
        <source>Steps whose answer changed</source>
        <translation>答案改变了的步骤</translation>
    </message>
    <message>
        <source>A past step is better if its first answer became right. A step of the backlog is better if its answer became clearly more confident.</source>
        <translation>以往的步骤：第一个答案变得正确，即为更好。待办中的步骤：答案明显更有把握，即为更好。</translation>
    </message>
    <message>
        <source>%1 past step uses it</source>
        <translation>%1 个以往的步骤使用了它</translation>
    </message>
    <message>
        <source>%1 past steps use it</source>
        <translation>%1 个以往的步骤使用了它</translation>
    </message>
    <message>
        <source>The backlog says</source>
        <translation>待办中的说法</translation>
    </message>
    <message>
        <source>Past steps and functions say</source>
        <translation>以往步骤和函数中的说法</translation>
    </message>
    <message>
        <source>Steps with the phrase</source>
        <translation>含有此短语的步骤</translation>
    </message>
    <message>
        <source>It is first or second for</source>
        <translation>它在这些步骤中排第一或第二</translation>
    </message>
    <message>
        <source>The evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>How many steps the answer bears on.</source>
        <translation>回答会影响多少个步骤。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>前者</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>后者</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Another term…</source>
        <translation>其他术语…</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Dismiss the question on “%1”</source>
        <translation>忽略关于“%1”的问题</translation>
    </message>
    <message>
        <source>Never suggest %1</source>
        <translation>从不推荐 %1</translation>
    </message>
    <message>
        <source>“%1” means “%2”</source>
        <translation>“%1”是指“%2”</translation>
    </message>
    <message>
        <source>Keep decisions in a file for git…</source>
        <translation>把审核决定保存到文件，供 git 管理…</translation>
    </message>
    <message>
        <source>A new file of decisions, or your team&apos;s</source>
        <translation>新建审核决定文件，或选择团队已有的文件</translation>
    </message>
    <message>
        <source>The project now follows %1.</source>
        <translation>项目现在跟随 %1。</translation>
    </message>
    <message>
        <source>New case…</source>
        <translation>新建用例…</translation>
    </message>
    <message>
        <source>Import cases…</source>
        <translation>导入用例…</translation>
    </message>
    <message>
        <source>Steps with no function</source>
        <translation>没有函数的步骤</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>The cases that have such a step</source>
        <translation>含有这种步骤的用例</translation>
    </message>
    <message>
        <source>%L1 ready</source>
        <translation>%L1 个就绪</translation>
    </message>
    <message>
        <source>%L1 waiting for a choice</source>
        <translation>%L1 个待选择</translation>
    </message>
    <message>
        <source>%L1 waiting for a function</source>
        <translation>%L1 个缺少函数</translation>
    </message>
    <message>
        <source>%1 manual case</source>
        <translation>%1 个手工用例</translation>
    </message>
    <message>
        <source>%1 manual cases</source>
        <translation>%1 个手工用例</translation>
    </message>
    <message>
        <source>Drafting was cancelled, so some figures are missing or old.</source>
        <translation>起草已取消，因此有些数字缺失或已过时。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>目前没有。</translation>
    </message>
    <message>
        <source>The library has a function for every step.</source>
        <translation>每个步骤在函数库中都有函数。</translation>
    </message>
    <message>
        <source>Select a case to see its steps.</source>
        <translation>选择一个用例以查看其步骤。</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>打开测试</translation>
    </message>
    <message>
        <source>Open the draft</source>
        <translation>打开草稿</translation>
    </message>
    <message>
        <source>Add a function for it to the library, and refresh the sources.</source>
        <translation>请在函数库中为它添加函数，然后刷新来源。</translation>
    </message>
    <message>
        <source>No manual cases yet</source>
        <translation>还没有手工用例</translation>
    </message>
    <message>
        <source>Import a table of test cases, such as an export of your test manager, or type one in. Testloom drafts each as a test in the style of your suite.</source>
        <translation>导入测试用例表格（例如测试管理工具导出的文件），或直接输入一个用例。Testloom 会按你的测试套件的风格，把每个用例起草成测试。</translation>
    </message>
    <message>
        <source>Rewrite the case</source>
        <translation>改写用例</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>新建用例</translation>
    </message>
    <message>
        <source>It names the test</source>
        <translation>用作测试的名称</translation>
    </message>
    <message>
        <source>Type or paste one step a line. Numbers and bullets are left out.</source>
        <translation>输入或粘贴步骤，每行一个。序号和项目符号会被去掉。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>起草(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Enter drafts the case</source>
        <translation>按 Ctrl+Enter 起草此用例</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>所有用例</translation>
    </message>
    <message>
        <source>Back to the steps, and from there to all cases</source>
        <translation>回到步骤，再回到所有用例</translation>
    </message>
    <message>
        <source>Accept the step</source>
        <translation>接受此步骤</translation>
    </message>
    <message>
        <source>Next open step</source>
        <translation>下一个待定步骤</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Find the fault</source>
        <translation>查找缺陷</translation>
    </message>
    <message>
        <source>Copy the draft</source>
        <translation>复制草稿</translation>
    </message>
    <message>
        <source>The draft is copied.</source>
        <translation>草稿已复制。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Find any function</source>
        <translation>查找任意函数</translation>
    </message>
    <message>
        <source>Edit the values</source>
        <translation>编辑取值</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>无需代码</translation>
    </message>
    <message>
        <source>Reset the step</source>
        <translation>重置此步骤</translation>
    </message>
    <message>
        <source>%1 step is open</source>
        <translation>%1 个步骤待定</translation>
    </message>
    <message>
        <source>%1 steps are open</source>
        <translation>%1 个步骤待定</translation>
    </message>
    <message>
        <source>Every step is settled</source>
        <translation>所有步骤都已确定</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Will be saved as %1</source>
        <translation>将保存为 %1</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>This step has no values.</source>
        <translation>此步骤没有取值。</translation>
    </message>
    <message>
        <source>The draft is no file yet. Save it first.</source>
        <translation>草稿还不是文件。请先保存。</translation>
    </message>
    <message>
        <source>Save the test as</source>
        <translation>测试保存为</translation>
    </message>
    <message>
        <source>An open step makes the test fail. Settle it, or save the draft as it is.</source>
        <translation>待定的步骤会使测试失败。请先确定它，或按现状保存草稿。</translation>
    </message>
    <message>
        <source>Manual cases</source>
        <translation>手工用例</translation>
    </message>
    <message>
        <source>Drafted</source>
        <translation>已起草</translation>
    </message>
    <message>
        <source>The steps that are drafted with nothing left open</source>
        <translation>已起草且没有待定内容的步骤</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>This case was imported. Change it in its file, and refresh.</source>
        <translation>此用例是导入的。请在其文件中修改，然后刷新。</translation>
    </message>
    <message>
        <source>Remove the case</source>
        <translation>移除用例</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Needs a function</source>
        <translation>缺少函数</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Functions for the step</source>
        <translation>此步骤的函数</translation>
    </message>
    <message>
        <source>Find any function (F)</source>
        <translation>查找任意函数（F）</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Use the selected functions for the step</source>
        <translation>为此步骤采用所选的函数</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add the function to the step, or take it out</source>
        <translation>把函数加入此步骤，或从中去掉</translation>
    </message>
    <message>
        <source>Open the function in the editor</source>
        <translation>在编辑器中打开函数</translation>
    </message>
    <message>
        <source>The chance that the step needs it</source>
        <translation>此步骤需要它的概率</translation>
    </message>
    <message>
        <source>Drafting the case</source>
        <translation>正在起草用例</translation>
    </message>
    <message>
        <source>Pick the functions</source>
        <translation>选择函数</translation>
    </message>
    <message>
        <source>Set a value</source>
        <translation>设置取值</translation>
    </message>
    <message>
        <source>%1 stays as it is. Save writes the changed draft to a new file.</source>
        <translation>%1 保持不变。保存时会把改动后的草稿写入新文件。</translation>
    </message>
    <message>
        <source>Record the case</source>
        <translation>记录用例</translation>
    </message>
    <message>
        <source>Run the whole suite with this test, and rank the lines on Faults (F7)</source>
        <translation>连同此测试运行整个套件，并在“缺陷”页面对代码行排名（F7）</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Running the test</source>
        <translation>正在运行测试</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>F5 runs the test with the suite&apos;s own runner.</source>
        <translation>按 F5 用套件自己的运行器运行此测试。</translation>
    </message>
    <message>
        <source>This needs a test that has failed. Run it first.</source>
        <translation>这需要一个已失败的测试。请先运行它。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>The test could not be run</source>
        <translation>无法运行此测试</translation>
    </message>
    <message>
        <source>The selected step</source>
        <translation>所选的步骤</translation>
    </message>
    <message>
        <source>Open values: %1</source>
        <translation>待定的取值：%1</translation>
    </message>
    <message>
        <source>modelled on</source>
        <translation>仿照</translation>
    </message>
    <message>
        <source>Enter picks other functions, and V edits the values.</source>
        <translation>按 Enter 选择其他函数，按 V 编辑取值。</translation>
    </message>
    <message>
        <source>F finds any function, and Delete says that it needs no code.</source>
        <translation>按 F 查找任意函数，按 Delete 表示无需代码。</translation>
    </message>
    <message>
        <source>Enter edits the open values, and A accepts them as they are.</source>
        <translation>按 Enter 编辑待定的取值，按 A 原样接受。</translation>
    </message>
    <message>
        <source>A accepts the ticked functions, and Enter picks others.</source>
        <translation>按 A 接受已勾选的函数，按 Enter 选择其他函数。</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已确定</translation>
    </message>
    <message>
        <source>Needs a choice</source>
        <translation>待选择</translation>
    </message>
    <message>
        <source>No function</source>
        <translation>没有函数</translation>
    </message>
    <message>
        <source>No call</source>
        <translation>没有调用</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>正在起草…</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Drafting the backlog</source>
        <translation>正在起草待办用例</translation>
    </message>
    <message>
        <source>Functions for a step</source>
        <translation>为步骤找函数</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>To the backlog, or back to the step</source>
        <translation>转到待办，或回到步骤</translation>
    </message>
    <message>
        <source>Backlog (%L1)</source>
        <translation>待办（%L1）</translation>
    </message>
    <message>
        <source>How well the proposed functions match the wanted ones</source>
        <translation>建议的函数与期望的函数有多吻合</translation>
    </message>
    <message>
        <source>Run %1 with the suite&apos;s command?</source>
        <translation>要用套件的命令运行 %1 吗？</translation>
    </message>
    <message>
        <source>The manuals speak of this, and no step, test name or called function does.</source>
        <translation>手册谈到了它，但没有步骤、测试名称或被调用的函数提到它。</translation>
    </message>
    <message>
        <source>Mostly in %1</source>
        <translation>主要在 %1 中</translation>
    </message>
    <message>
        <source>%1 passage</source>
        <translation>%1 个段落</translation>
    </message>
    <message>
        <source>%1 passages</source>
        <translation>%1 个段落</translation>
    </message>
    <message>
        <source>Paths from the selected node to…</source>
        <translation>从所选节点到……的路径</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>First select the node that the paths start from.</source>
        <translation>请先选择路径的起点。</translation>
    </message>
    <message>
        <source>Only those that no test touches</source>
        <translation>只显示没有测试涉及的</translation>
    </message>
    <message>
        <source>About the topic</source>
        <translation>主题详情</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>%1 topic</source>
        <translation>%1 个主题</translation>
    </message>
    <message>
        <source>%1 topics</source>
        <translation>%1 个主题</translation>
    </message>
    <message>
        <source>Pick the answer</source>
        <translation>选择答案</translation>
    </message>
    <message>
        <source>Which functions implement “%1”?</source>
        <translation>哪些函数实现了“%1”？</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Pick any function as the answer…</source>
        <translation>选择任意函数作为答案…</translation>
    </message>
    <message>
        <source>Select the functions that the step probably needs together</source>
        <translation>选中此步骤可能同时需要的函数</translation>
    </message>
    <message>
        <source>Start a new file: forget the steps that you confirmed</source>
        <translation>开始新文件：忘掉已确认的步骤</translation>
    </message>
    <message>
        <source>The score, by signal</source>
        <translation>按信号分解的得分</translation>
    </message>
    <message>
        <source>The estimated chance that the step needs this function.</source>
        <translation>此步骤需要该函数的估计概率。</translation>
    </message>
    <message>
        <source>Folder or module</source>
        <translation>文件夹或模块</translation>
    </message>
    <message>
        <source>Select the first %1</source>
        <translation>选中前 %1 个</translation>
    </message>
    <message>
        <source>Context: %1</source>
        <translation>上下文：%1</translation>
    </message>
    <message>
        <source>The cases as they will be read</source>
        <translation>将要读入的用例</translation>
    </message>
    <message>
        <source>What the source gave</source>
        <translation>此来源提供的内容</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>正在查看 %1</translation>
    </message>
    <message>
        <source>Steps to show</source>
        <translation>要显示的步骤</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>所有步骤</translation>
    </message>
    <message>
        <source>No unresolved calls</source>
        <translation>没有未解析的调用</translation>
    </message>
    <message>
        <source>Plumbing</source>
        <translation>辅助代码</translation>
    </message>
    <message>
        <source>Plumbing is never suggested.</source>
        <translation>辅助代码从不会被推荐。</translation>
    </message>
    <message>
        <source>&amp;Never suggest</source>
        <translation>从不推荐(&amp;N)</translation>
    </message>
    <message>
        <source>Never suggest its &amp;folder</source>
        <translation>从不推荐其文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Suggest %1 again</source>
        <translation>重新推荐 %1</translation>
    </message>
    <message>
        <source>Choose “%1” in the list above the column that holds it.</source>
        <translation>请在相应列上方的列表中选择“%1”。</translation>
    </message>
    <message>
        <source>More warnings: %1.</source>
        <translation>更多警告：%1 条。</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>Role of the column “%1”</source>
        <translation>“%1”列的作用</translation>
    </message>
    <message>
        <source>Answer a table of test cases, or a case with one step a line, and write a script skeleton.</source>
        <translation>回答一张测试用例表，或一个每行一个步骤的用例，并写出脚本框架。</translation>
    </message>
    <message>
        <source>Case: %1</source>
        <translation>用例：%1</translation>
    </message>
    <message>
        <source>Little used, and covers the step</source>
        <translation>很少使用，且涵盖该步骤</translation>
    </message>
    <message>
        <source>Used before</source>
        <translation>曾被使用</translation>
    </message>
    <message>
        <source>Used in more than one file</source>
        <translation>在多个文件中使用</translation>
    </message>
    <message>
        <source>Unused, in a class or module that tests use</source>
        <translation>未被使用，但测试用到其所在的类或模块</translation>
    </message>
    <message>
        <source>Unused, in a folder that tests use</source>
        <translation>未被使用，但测试用到其所在的文件夹</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>名称简短</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>价值</translation>
    </message>
    <message>
        <source>The steps and functions that it would link, weighted by how particular it is to this domain.</source>
        <translation>它能连接的步骤和函数的数量，按它对本领域的专有程度加权。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1, and recorded your choices as history.</source>
        <translation>已保存 %1，并把你的选择记入历史。</translation>
    </message>
    <message>
        <source>%L1 untested</source>
        <translation>%L1 个未测试</translation>
    </message>
    <message>
        <source>Double-click one to explore it.</source>
        <translation>双击一个即可展开。</translation>
    </message>
    <message>
        <source>Draft a test…</source>
        <translation>起草测试…</translation>
    </message>
    <message>
        <source>Put the case in the backlog, and draft it with imports and values</source>
        <translation>把用例加入待办，并起草带有导入语句和取值的测试</translation>
    </message>
    <message>
        <source>No program was found that opens this file.</source>
        <translation>找不到能打开此文件的程序。</translation>
    </message>
    <message>
        <source>The project knows no file for this.</source>
        <translation>项目中没有与此对应的文件。</translation>
    </message>
    <message>
        <source>The functions that you chose for steps, on the Recommend screen and in its backlog.</source>
        <translation>你在“推荐”页面及其待办中为步骤选择的函数。</translation>
    </message>
    <message>
        <source>No title names the steps, so check the roles above the columns.</source>
        <translation>没有列标题指明步骤，请核对各列上方所选的作用。</translation>
    </message>
    <message>
        <source>The step expects something, and the code checks nothing.</source>
        <translation>此步骤有预期结果，但代码没有做任何检查。</translation>
    </message>
    <message>
        <source>From a manual case to its test, and from a red suite to the guilty line.</source>
        <translation>从手工用例到测试代码，从失败的测试套件到出错的代码行。</translation>
    </message>
    <message>
        <source>The function is reached through “%1”, which the step does not ask for.</source>
        <translation>要调用该函数，须先经过“%1”，而这个步骤并未要求它。</translation>
    </message>
    <message>
        <source>The code compares values in another way than the step says.</source>
        <translation>代码比较数值的方式与步骤所说的不同。</translation>
    </message>
    <message>
        <source>%L1 saved</source>
        <translation>%L1 个已保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>The code may count time in another unit than the step.</source>
        <translation>代码的时间单位可能与步骤不同。</translation>
    </message>
    <message>
        <source>The code may cover only a part of this step.</source>
        <translation>代码可能只实现了这个步骤的一部分。</translation>
    </message>
</context>
</TS>
