<?xml version="1.0"?>
<testsuites><testsuite name="S">
<testcase classname="S" name="a"><failure message="&#27;[31mno">Traceback (most recent call last):
  File "C:/shop.c", line 2, in price
shop.c:1: Failure
	at p.Shop.price(Shop.java:3)
    shop.go:4: wrong</failure></testcase>
<testcase classname="S" name="b"/>
<testcase classname="S" name="c" status="notrun"/>
<testcase classname="S" name="d"><flakyFailure/></testcase>
<testcase classname="t" name="p[x::y]"><error/></testcase>
<testcase name="gcov"/><testcase name="jacoco"><failure>at p.Shop.price(Shop.java:3)</failure></testcase>
<testcase name="cobertura"/><testcase name="go"><skipped/></testcase>
</testsuite></testsuites>
