import { expect } from '@playwright/test';
import { test } from '../fixtures';

test.describe('todos', () => {
  test.beforeEach(async ({ todoPage }) => {
    await todoPage.open();
  });

  test('completes a todo', async ({ todoPage }) => {
    await test.step('Add the todo "Buy milk"', async () => {
      await todoPage.addTodo('Buy milk');
    });
    await test.step('Complete "Buy milk"', async () => {
      await todoPage.complete('Buy milk');
    });
    await test.step('Check that 0 todos are left', async () => {
      expect(await todoPage.remainingCount()).toBe(0);
    });
  });
});
