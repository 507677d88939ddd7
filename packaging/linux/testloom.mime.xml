<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-testloom-project">
    <comment>Testloom project</comment>
    <comment xml:lang="zh_CN">Testloom 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="testloom"/>
    <glob pattern="*.testloom"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="TLOM"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
