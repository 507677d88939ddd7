<!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
<report name="r"><group name="g"><package name="p">
<class name="p/Shop" sourcefilename="Shop.java"><method name="price" desc="(I)I" line="2"/></class>
<sourcefile name="Shop.java"><line nr="2" mi="0" ci="3"/><line nr="3" mi="2" ci="0"/></sourcefile>
</package></group></report>
