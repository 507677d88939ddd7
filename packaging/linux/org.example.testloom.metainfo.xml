<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.testloom</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Testloom</name>
  <summary>Draft tests from manual cases, and localize faults</summary>
  <summary xml:lang="zh_CN">由手工用例起草测试，定位缺陷</summary>
  <description>
    <p>
      Testloom learns a team's vocabulary from its manuals, its test library and its past tests. It recommends the
      library functions that implement a new test step, and drafts manual cases as tests in the suite's own style.
    </p>
    <p xml:lang="zh_CN">Testloom 从手册、测试库和历史用例中学习团队的术语，为新的测试步骤推荐测试函数，并按测试套件自身的风格把手工用例起草为测试。</p>
    <p>
      From the coverage of each test it ranks the lines that are likely to be faulty, finds the tests that pass by
      coincidence, and suggests the checks that they lack.
    </p>
    <p xml:lang="zh_CN">它根据每个测试的覆盖数据对可疑代码行排序，找出巧合正确的测试，并建议其缺少的检查。</p>
  </description>
  <launchable type="desktop-id">testloom.desktop</launchable>
  <provides>
    <binary>testloom</binary>
    <binary>testloom-cli</binary>
    <mediatype>application/x-testloom-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
